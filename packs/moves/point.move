settings: angle = 82, pause = 0.8
when it starts
  glide right arm 14, right forearm 105, right hand 14, torso 4, head 3, left arm 4 over 0.28 s (smooth)
  glide right arm (angle), right forearm 2, right hand -4, torso -6, head 5, left arm -14, left forearm 16, tail -10 over 0.27 s (back)
  glide right arm (angle + 2), torso -7, head 7 over (pause) s (out)
  glide right arm 6, right forearm 22, right hand 10, torso 1, head 0, left arm 0, left forearm 0, tail 0 over 0.38 s (smooth)
  glide right arm 0, right forearm 0, right hand 0, torso 0 over 0.22 s (smooth)
