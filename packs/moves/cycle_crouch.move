settings: h = 540, leg = 0.33, hold = 0
when it starts
  show the side view
  phase down
  glide torso 3, head 2, right arm -10, right forearm 6, left arm -8, left forearm 6 over 0.08 s (out)
  glide right leg 18, right shin -36, right foot 18, left leg 18, left shin -36, left foot 18, dy (h*leg*(1 - cos(18*pi/180))), torso -7, head 1 over 0.06 s (in)
  glide right leg 36, right shin -72, right foot 36, left leg 36, left shin -72, left foot 36, dy (h*leg*(1 - cos(36*pi/180))), torso -14, head 2 over 0.03 s (linear)
  glide right leg 62, right shin -124, right foot 62, left leg 62, left shin -124, left foot 62, dy (h*leg*(1 - cos(62*pi/180))), torso -32, head 14, tail 14, right arm 38, right forearm 52, left arm 56, left forearm 48 over 0.11 s (out)
  glide right leg 58, right shin -116, right foot 58, left leg 58, left shin -116, left foot 58, dy (h*leg*(1 - cos(58*pi/180))), torso -27, head 20, tail 4 over 0.14 s (smooth)
  phase low
  if (hold == 1):
    sin wave on torso · every 1.2 s · amp 1.5
    sin wave on head · every 1.2 s · amp -2
  else:
    wait 0.4 s
    phase up
    glide right leg 43.5, right shin -87, right foot 43.5, left leg 43.5, left shin -87, left foot 43.5, dy (h*leg*(1 - cos(43.5*pi/180))), torso -21, head 13 over 0.08 s (in)
    glide right leg 29, right shin -58, right foot 29, left leg 29, left shin -58, left foot 29, dy (h*leg*(1 - cos(29*pi/180))), torso -16, head 6 over 0.04 s (linear)
    glide right leg 14.5, right shin -29, right foot 14.5, left leg 14.5, left shin -29, left foot 14.5, dy (h*leg*(1 - cos(14.5*pi/180))), torso -7, head 1 over 0.04 s (linear)
    glide right leg 0, right shin 0, right foot 0, left leg 0, left shin 0, left foot 0, dy 0, torso 2, head -3, tail -6, right arm -6, right forearm 8, left arm -4, left forearm 8 over 0.1 s (out)
    glide torso 0, head 0, tail 0, right arm 0, right forearm 0, left arm 0, left forearm 0 over 0.14 s (smooth)
