settings: h = 540, leg = 0.33, hold = 0, from = 0
when it starts
  show the side view
  if (from <= 0):
    glide back left leg 10, back left shin -20, back left foot 10, back right leg 10, back right shin -20, back right foot 10, front left leg -10, front left shin 20, front left foot -10, front right leg -10, front right shin 20, front right foot -10, dy (h*leg*(1 - cos(10*pi/180))), head -6, tail 10 over 0.16 s (out)
  if (from <= 1):
    glide back left leg -30, back left shin 10, back left foot 20, back right leg -30, back right shin 10, back right foot 20, front left leg 40, front left shin 20, front left foot 0, front right leg 40, front right shin 20, front right foot 0, dy 0, torso 6, head 8, tail 20 over 0.18 s (out)
  if (from <= 2):
    glide back left leg -24, back left shin 30, back left foot 10, back right leg -24, back right shin 30, back right foot 10, front left leg 30, front left shin 40, front left foot -10, front right leg 30, front right shin 40, front right foot -10, torso 0, head 4 over 0.18 s (smooth)
  if (hold == 1):
    sin wave on tail · every 0.5 s · amp 10
  else:
    if (from <= 3):
      glide back left leg 16, back left shin 10, back left foot 0, back right leg 16, back right shin 10, back right foot 0, front left leg 20, front left shin 10, front left foot -10, front right leg 20, front right shin 10, front right foot -10, torso -6, head -6 over 0.22 s (in)
    if (hold == 2):
      sin wave on tail · every 0.4 s · amp 14
    else:
      glide back left leg 0, back left shin 0, back left foot 0, back right leg 0, back right shin 0, back right foot 0, front left leg 0, front left shin 0, front left foot 0, front right leg 0, front right shin 0, front right foot 0, torso 0 over 0.06 s (in)
      glide back left leg 10, back left shin -20, back left foot 10, back right leg 10, back right shin -20, back right foot 10, front left leg -10, front left shin 20, front left foot -10, front right leg -10, front right shin 20, front right foot -10, dy (h*leg*(1 - cos(10*pi/180))), head -4 over 0.1 s (out)
      glide back left leg 0, back left shin 0, back left foot 0, back right leg 0, back right shin 0, back right foot 0, front left leg 0, front left shin 0, front left foot 0, front right leg 0, front right shin 0, front right foot 0, dy 0, head 0, tail 0 over 0.16 s (smooth)
