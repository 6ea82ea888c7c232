settings: h = 540, leg = 0.31, hold = 0, from = 0
when it starts
  show the side view
  if (from <= 0):
    phase crouch
    glide left leg 40, left shin -80, left foot 40, right leg 40, right shin -80, right foot 40, dy (h*leg*(1 - cos(40*pi/180))), torso -16, head 8, left arm -40, left forearm 14, right arm -50, right forearm 18 over 0.16 s (out)
  if (from <= 1):
    phase rise
    glide left leg -10, left shin -8, left foot -26, right leg 14, right shin -26, right foot -18, dy 0, sx -0.03, sy 0.05, torso 2, head 8, left arm 105, left forearm 20, right arm 70, right forearm 30 over 0.18 s (out)
  if (from <= 2):
    phase apex
    glide left leg 22, left shin -70, left foot -6, right leg 56, right shin -84, right foot 8, sx 0, sy 0, torso -4, head 4, left arm 85, left forearm 30, right arm 50, right forearm 45 over 0.18 s (smooth)
  if (hold == 1):
    sin wave on left forearm · every 0.5 s · amp 8
    sin wave on right forearm · every 0.5 s · amp -8
  else:
    if (from <= 3):
      phase fall
      glide left leg 6, left shin -22, left foot -8, right leg 24, right shin -26, right foot -6, torso -6, head -6, left arm 100, left forearm 15, right arm -55, right forearm 25 over 0.22 s (in)
    if (hold == 2):
      sin wave on left arm · every 0.4 s · amp 12
      sin wave on right arm · every 0.4 s · amp -12
    else:
      phase land
      glide left leg 0, left shin 0, left foot 0, right leg 0, right shin 0, right foot 0, sx 0, sy 0, torso -8 over 0.06 s (in)
      glide left leg 36, left shin -72, left foot 36, right leg 36, right shin -72, right foot 36, dy (h*leg*(1 - cos(36*pi/180))), torso -18, head -4, left arm 34, left forearm 30, right arm 22, right forearm 36 over 0.1 s (out)
      phase recover
      glide left leg 0, left shin 0, left foot 0, right leg 0, right shin 0, right foot 0, dy 0, torso 0, head 0, left arm 0, left forearm 0, right arm 0, right forearm 0 over 0.16 s (smooth)
