settings: angle = 106, pause = 0.8
when it starts
  glide right arm 46, right forearm 112, right hand 20, torso 9, head -5, left arm 8, sy -0.04, sx 0.02, tail 12 over 0.3 s (smooth)
  glide right arm (angle), right forearm -10, right hand -4, torso -13, head 10, left arm -30, left forearm 84, left hand -20, sy 0.03, sx -0.01, tail -14 over 0.22 s (back)
  repeat (2):
    glide right arm (angle - 26), right forearm 44, right hand -26, torso -9, head 5, sy 0 over 0.13 s (smooth)
    glide right arm (angle), right forearm -10, right hand -4, torso -14, head 11, sy 0.02 over 0.09 s (out)
  glide right arm (angle + 2), torso -12, head 7, sy 0, sx 0 over (pause) s (out)
  glide right arm 6, right forearm 22, right hand 10, torso 2, head -1, left arm 0, left forearm 0, left hand 0, tail 0 over 0.38 s (smooth)
  glide right arm 0, right forearm 0, right hand 0, torso 0, head 0 over 0.22 s (smooth)
