settings: lean = 10, times = 7
when it starts
  glide torso (-lean*0.4), head -5, left arm -4, left forearm 30, right forearm 14 over 0.15 s (smooth)
  glide torso (lean), head (lean*1.3), left arm -12, left forearm 108, right arm 14, right forearm 84, right hand 20 over 0.3 s (back)
  wait (times*0.07) s
  glide torso (-lean*0.9), head (-lean*0.5), left arm -16, left forearm 104, right arm 20, right forearm 48, right hand 0 over (times*0.13) s (smooth)
  glide torso 0, head 0, left arm 0, left forearm 0, right forearm 0, right arm 0 over 0.45 s (smooth)
when it starts
  wait 0.2 s
  repeat (times):
    glide sy 0.025, sx -0.012, dy -5, tail 10 over 0.08 s (out)
    glide sy -0.02, sx 0.012, dy 0, tail -4 over 0.12 s (smooth)
  glide sy 0, sx 0, tail 0 over 0.3 s (smooth)
