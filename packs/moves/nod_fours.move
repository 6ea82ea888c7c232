settings: depth = 18, times = 2
when it starts
  show the side view
  glide head (depth*0.5) over 0.18 s (smooth)
  repeat (times):
    glide head (-depth), sy -0.012, tail -8 over 0.16 s (smooth)
    glide head (depth*0.3), sy 0, tail 6 over 0.24 s (smooth)
  glide head 0, tail 0 over 0.25 s (smooth)
when it starts
  wait 0.26 s
  repeat (times):
    glide left ear (depth*0.7), right ear (depth*0.7) over 0.16 s (smooth)
    glide left ear (-depth*0.4), right ear (-depth*0.4) over 0.24 s (smooth)
  glide left ear 0, right ear 0 over 0.2 s (smooth)
