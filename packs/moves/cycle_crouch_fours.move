settings: h = 540, leg = 0.33, hold = 0
when it starts
  show the side view
  phase down
  glide head 5, tail -6 over 0.08 s (out)
  glide back right leg 15, back right shin -30, back right foot 15, back left leg 15, back left shin -30, back left foot 15, front right leg -15, front right shin 30, front right foot -15, front left leg -15, front left shin 30, front left foot -15, dy (h*leg*(1 - cos(15*pi/180))), head -1 over 0.06 s (in)
  glide back right leg 30, back right shin -60, back right foot 30, back left leg 30, back left shin -60, back left foot 30, front right leg -30, front right shin 60, front right foot -30, front left leg -30, front left shin 60, front left foot -30, dy (h*leg*(1 - cos(30*pi/180))), head -2 over 0.03 s (linear)
  glide back right leg 52, back right shin -104, back right foot 52, back left leg 52, back left shin -104, back left foot 52, front right leg -52, front right shin 104, front right foot -52, front left leg -52, front left shin 104, front left foot -52, dy (h*leg*(1 - cos(52*pi/180))), head -15, tail 40, right ear 12, left ear 12 over 0.11 s (out)
  glide back right leg 48, back right shin -96, back right foot 48, back left leg 48, back left shin -96, back left foot 48, front right leg -48, front right shin 96, front right foot -48, front left leg -48, front left shin 96, front left foot -48, dy (h*leg*(1 - cos(48*pi/180))), head -9, tail 32, right ear 6, left ear 6 over 0.14 s (smooth)
  phase low
  if (hold == 1):
    sin wave on tail · every 0.6 s · amp 8
    sin wave on head · every 1.2 s · amp 1.5
  else:
    wait 0.4 s
    phase up
    glide back right leg 39, back right shin -78, back right foot 39, back left leg 39, back left shin -78, back left foot 39, front right leg -39, front right shin 78, front right foot -39, front left leg -39, front left shin 78, front left foot -39, dy (h*leg*(1 - cos(39*pi/180))), head -9 over 0.07 s (in)
    glide back right leg 30, back right shin -60, back right foot 30, back left leg 30, back left shin -60, back left foot 30, front right leg -30, front right shin 60, front right foot -30, front left leg -30, front left shin 60, front left foot -30, dy (h*leg*(1 - cos(30*pi/180))), head -10 over 0.03 s (linear)
    glide back right leg 15, back right shin -30, back right foot 15, back left leg 15, back left shin -30, back left foot 15, front right leg -15, front right shin 30, front right foot -15, front left leg -15, front left shin 30, front left foot -15, torso 0, dy (h*leg*(1 - cos(15*pi/180))), head -2 over 0.04 s (linear)
    glide back right leg 0, back right shin 0, back right foot 0, back left leg 0, back left shin 0, back left foot 0, front right leg 0, front right shin 0, front right foot 0, front left leg 0, front left shin 0, front left foot 0, torso 0, dy 0, head 5, tail -8, right ear -5, left ear -5 over 0.1 s (out)
    glide head 0, tail 0, right ear 0, left ear 0 over 0.14 s (smooth)
