settings: lean = 20, times = 7
when it starts
  glide head -6 over 0.15 s (smooth)
  glide head (lean) over 0.3 s (back)
  wait (times*0.07) s
  glide head (-lean*0.45) over (times*0.13) s (smooth)
  glide head 0 over 0.45 s (smooth)
when it starts
  wait 0.2 s
  repeat (times):
    glide sy 0.035, sx -0.015, dy -8, tail -18, left ear 3, right ear -3 over 0.08 s (out)
    glide sy -0.03, sx 0.015, dy 0, tail 2, left ear -9, right ear 9 over 0.12 s (smooth)
  glide sy 0, sx 0, tail 0, left ear 0, right ear 0 over 0.3 s (smooth)
