settings: swing = 14, times = 2
when it starts
  show the front view
  glide head (swing*0.5), torso (-swing*0.1), left arm -10, right arm 10, left forearm -104, right forearm 104, left hand -10, right hand 10 over 0.24 s (smooth)
  repeat (times):
    glide head (-swing), torso (swing*0.3), left forearm -130, right forearm 108, left hand -34, right hand 8 over 0.17 s (smooth)
    glide head (swing), torso (-swing*0.3), left forearm -108, right forearm 130, left hand -8, right hand 34 over 0.17 s (smooth)
  glide head (-swing*0.5), torso (swing*0.15), left forearm -110, right forearm 110, left hand -16, right hand 16 over 0.17 s (smooth)
  glide head 0, torso 0, left arm 0, right arm 0, left forearm 0, right forearm 0, left hand 0, right hand 0 over 0.42 s (smooth)
