settings: spring = 14, windup = 0.3, h = 540, leg = 0.33
when it starts
  show the side view
  glide torso -24, head 10, left arm 48, right arm 48, left forearm 40, right forearm 40, sy -0.04 over (windup) s (smooth)
  glide torso 2, head 4, left arm 12, right arm 12, left forearm 24, right forearm 24, sy 0.04 over 0.32 s (out)
  glide sy 0, left arm -6, right arm -6 over 0.12 s (in)
  glide sy -0.05, sx 0.03, torso -3, head -4, left forearm 8, right forearm 8 over 0.08 s (out)
  glide torso 0, head 0, left arm 0, right arm 0, left forearm 0, right forearm 0, sy 0, sx 0 over 0.3 s (back)
when it starts
  glide left shin -112, right shin -112, left foot 59, right foot 59 over (windup) s (out)
  glide left leg 0, right leg 0, left shin 0, right shin 0, left foot 0, right foot 0 over 0.22 s (linear)
when it starts
  glide dy (h*leg*0.41) over (windup) s (smooth)
  glide dy 0 over 0.22 s (out)
  glide dy (-spring) over 0.1 s (out)
  glide dy 0 over 0.12 s (in)
when it starts
  glide left leg 56, right leg 56 over (windup) s (in)
