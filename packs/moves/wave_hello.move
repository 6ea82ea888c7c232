settings: times = 3, swing = 18, folded = 0
when it starts
  show the front view
  glide right arm -5, right forearm -10, torso -1.5, head -2 over 0.12 s (smooth)
  glide right arm (84 - 175 * folded), right forearm 50, torso 4, head 6, left arm -6, tail 12 over 0.3 s (back)
  repeat (times):
    glide right arm (80 - 175 * folded), right forearm (46 - swing), torso 3 over 0.18 s (smooth)
    glide right arm (87 - 175 * folded), right forearm (46 + swing), torso 4.5 over 0.18 s (smooth)
  glide right arm -3, right forearm 8, torso -1, head -1, left arm 0, tail 0 over 0.36 s (smooth)
  glide right arm 0, right forearm 0, torso 0, head 0 over 0.18 s (smooth)
when it starts
  wait 0.1 s
  glide right hand -22 over 0.16 s (smooth)
  glide right hand 14 over 0.23 s (smooth)
  repeat (times):
    glide right hand (-swing) over 0.18 s (smooth)
    glide right hand (swing) over 0.18 s (smooth)
  glide right hand 0 over 0.4 s (smooth)
