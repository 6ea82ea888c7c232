settings: tilt = 11, pause = 0.6
when it starts
  show the front view
  glide sy -0.025, left arm 4, right arm -4, left forearm 8, right forearm -8, head (-tilt*0.2) over 0.16 s (smooth)
  glide sy 0.035, sx -0.015, left arm -14, right arm 14, left forearm -88, right forearm 98, left hand 26, right hand -26, head (tilt), torso (-tilt*0.2), tail 14 over 0.3 s (back)
  glide sy 0.042, left arm -18, right arm 18, left hand 34, right hand -34, head (tilt*1.25) over (pause) s (out)
  glide sy -0.02, sx 0.01, left arm 2, right arm -2, left forearm -6, right forearm 6, left hand -12, right hand 12, head (tilt*0.2), torso 0, tail 0 over 0.32 s (smooth)
  glide sy 0, left arm 0, right arm 0, left forearm 0, right forearm 0, head 0, sx 0, left hand 0, right hand 0 over 0.24 s (smooth)
