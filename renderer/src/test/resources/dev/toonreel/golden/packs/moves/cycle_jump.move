settings: h = 540, leg = 0.33, hold = 0, from = 0
when it starts
  show the side view
  if (from <= 0):
    phase crouch
    glide right leg 19, right shin -38, right foot 19, left leg 19, left shin -38, left foot 19, dy (h*leg*(1 - cos(19*pi/180))), torso -10, head 6, tail 5, right arm -27, right forearm 9, left arm -21, left forearm 7 over 0.05 s (linear)
    glide right leg 38, right shin -76, right foot 38, left leg 38, left shin -76, left foot 38, dy (h*leg*(1 - cos(38*pi/180))), torso -20, head 12, tail 10, right arm -54, right forearm 18, left arm -42, left forearm 14 over 0.11 s (out)
  if (from <= 1):
    phase rise
    glide right leg -12, right shin -14, right foot -22, left leg 48, left shin -70, left foot -4, dy (-h*leg*0.3), sx -0.03, sy 0.04, torso 1, head 8, tail 24, right arm -36, right forearm 20, left arm 120, left forearm 22 over 0.18 s (smooth)
  if (from <= 2):
    phase apex
    glide right leg 4, right shin -62, right foot -14, left leg 68, left shin -92, left foot 8, sx 0, sy 0, torso -4, head 4, tail 6, right arm -62, right forearm 18, left arm 108, left forearm 30 over 0.18 s (smooth)
  if (hold == 1):
    sin wave on left forearm · every 0.5 s · amp 8
    sin wave on right forearm · every 0.5 s · amp -8
  else:
    if (from <= 3):
      phase fall
      glide right leg 10, right shin -34, right foot 6, left leg 30, left shin -26, left foot -14, dy (-h*leg*0.14), torso -6, head -6, tail -22, right arm -92, right forearm -12, left arm 98, left forearm 20 over 0.22 s (smooth)
    if (hold == 2):
      sin wave on left arm · every 0.4 s · amp 12
      sin wave on right arm · every 0.4 s · amp -12
    else:
      phase land
      glide right leg 20, right shin -40, right foot 20, left leg 20, left shin -40, left foot 20, dy (h*leg*(1 - cos(20*pi/180))), sx 0, sy 0, torso -10, right arm -50, right forearm 6, left arm 76, left forearm 22 over 0.06 s (linear)
      glide right leg 42, right shin -84, right foot 42, left leg 42, left shin -84, left foot 42, dy (h*leg*(1 - cos(42*pi/180))), torso -20, head -4, tail 18, right arm 14, right forearm 40, left arm 38, left forearm 30 over 0.1 s (out)
      phase recover
      glide right leg 21, right shin -42, right foot 21, left leg 21, left shin -42, left foot 21, dy (h*leg*(1 - cos(21*pi/180))), torso -11, head -2, tail 9, right arm 7, right forearm 20, left arm 19, left forearm 15 over 0.08 s (in)
      glide right leg 0, right shin 0, right foot 0, left leg 0, left shin 0, left foot 0, dy 0, torso 0, head 0, tail 0, right arm 0, right forearm 0, left arm 0, left forearm 0 over 0.08 s (out)
