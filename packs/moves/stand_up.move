settings: spring = 14, windup = 0.3
when it starts
  show the side view
  glide torso -20, head 8, left arm 48, right arm 48, left forearm 40, right forearm 40, sy -0.04 over (windup) s (smooth)
  glide dy (-spring), torso 2, head 4, left arm 12, right arm 12, left forearm 24, right forearm 24, sy 0.04 over 0.32 s (out)
  glide dy 0, sy 0, left arm -6, right arm -6 over 0.12 s (in)
  glide sy -0.05, sx 0.03, torso -3, head -4, left forearm 8, right forearm 8 over 0.08 s (out)
  glide torso 0, head 0, left arm 0, right arm 0, left forearm 0, right forearm 0, sy 0, sx 0 over 0.3 s (back)
when it starts
  wait (windup) s
  glide left leg 0, right leg 0, left shin 0, right shin 0, left foot 0, right foot 0 over 0.25 s (linear)
