settings: swing = 13, times = 2
when it starts
  show the front view
  glide head (swing*0.5), sy -0.015 over 0.16 s (smooth)
  repeat (times):
    glide head (-swing), tail 6 over 0.16 s (smooth)
    glide head (swing), tail -6 over 0.16 s (smooth)
  glide head (-swing*0.5) over 0.17 s (smooth)
  glide head 0, sy 0, tail 0 over 0.35 s (back)
when it starts
  wait 0.23 s
  repeat (times):
    glide left ear (-swing*1.6), right ear (-swing*0.5) over 0.16 s (smooth)
    glide left ear (swing*0.5), right ear (swing*1.6) over 0.16 s (smooth)
  glide left ear (-swing*0.7), right ear 0 over 0.17 s (smooth)
  glide left ear 0 over 0.3 s (smooth)
