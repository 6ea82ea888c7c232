settings: depth = 24, pause = 0.45
when it starts
  show the side view
  glide torso 5, head 6, sy 0.03, right arm 42, right forearm 36, right hand 14, left arm 10 over 0.3 s (smooth)
  glide torso (-depth), head -10, sy -0.06, sx 0.03, right arm 12, right forearm 92, right hand 10, left arm -50, left forearm 14, left hand -16 over 0.5 s (smooth)
  glide head -17, left arm -56 over (pause) s (out)
  glide torso 3, head -3, sy 0.015, sx 0, right arm 4, right forearm 20, right hand 0, left arm 4, left forearm 4, left hand 0 over 0.5 s (smooth)
  glide torso 0, head 0, sy 0, right arm 0, right forearm 0, left arm 0, left forearm 0 over 0.25 s (smooth)
