settings: swing = 20, times = 2
when it starts
  show the front view
  glide head (swing*0.6), left arm 12, right arm -12, left forearm 98, right forearm -88, left hand 14, right hand -14, sy -0.025 over 0.26 s (out)
  repeat (times):
    glide head (-swing), torso (swing*0.2), tail 14, left ear 12, right ear 12 over 0.15 s (smooth)
    glide head (swing), torso (-swing*0.2), tail -14, left ear -12, right ear -12 over 0.15 s (smooth)
  glide head (-swing), torso (swing*0.3), left arm -20, right arm 20, left forearm -6, right forearm 6, left hand -52, right hand 52, sy 0.03 over 0.2 s (back)
  glide head (swing*0.5), torso (-swing*0.15), tail 0, left ear 0, right ear 0 over 0.17 s (smooth)
  glide head (-swing*0.25), torso 0, sy 0.01 over 0.19 s (smooth)
  glide head 0, left arm 0, right arm 0, left forearm 0, right forearm 0, left hand 0, right hand 0, sy 0 over 0.36 s (smooth)
