settings: h = 540, leg = 0.33, snap = 14
when it starts
  show the side view
  phase windup
  glide back right leg 48, back right shin -56, back right foot 15, back left leg 48, back left shin -56, back left foot 15, front right leg -18, front right shin 80, front right foot -55, front left leg -18, front left shin 80, front left foot -55, torso -7, dy (h*leg*0.2), dx (-h*leg*0.2), head -4, tail -12, right ear 10, left ear 10 over 0.22 s (smooth)
  wait 0.06 s
  phase strike
  glide back right leg 16, back right shin -49, back right foot 25, back left leg 16, back left shin -49, back left foot 25, front right leg 46, front right shin -78, front right foot 24, front left leg 46, front left shin -78, front left foot 24, torso 8, dy (h*leg*0.02), dx 0, head -5 over 0.05 s (in)
  glide back right leg -23, back right shin -39, back right foot 38, back left leg -23, back left shin -39, back left foot 38, front right leg 83, front right shin -99, front right foot 27, front left leg 83, front left shin -99, front left foot 27, torso 24, dy (-h*leg*0.1), dx (h*leg*0.25), head -6, tail 20, right ear -14, left ear -14 over 0.07 s (out)
  glide back right leg -23, back right shin 0, back right foot 27, back left leg -23, back left shin 0, back left foot 27, front right leg 1, front right shin 53, front right foot -50, front left leg 1, front left shin 53, front left foot -50, torso -4, dy (h*leg*0.14), dx (h*leg*0.45), head (-snap), tail 30, right ear 10, left ear 10 over 0.09 s (in)
  phase follow
  glide back right leg -7, back right shin -27, back right foot 41, back left leg -7, back left shin -27, back left foot 41, front right leg -2, front right shin 70, front right foot -61, front left leg -2, front left shin 70, front left foot -61, torso -7, dy (h*leg*0.2), dx (h*leg*0.45), head (-snap*0.3), tail -8, right ear -4, left ear -4 over 0.14 s (out)
  phase recover
  glide back right leg -2, back right shin -33, back right foot 29, back left leg -2, back left shin -33, back left foot 29, front right leg -26, front right shin 62, front right foot -48, front left leg -26, front left shin 62, front left foot -48, torso 6, dy (h*leg*0.01), dx (h*leg*0.2), head 2, tail 8 over 0.14 s (smooth)
  glide back right leg 0, back right shin 0, back right foot 0, back left leg 0, back left shin 0, back left foot 0, front right leg 0, front right shin 0, front right foot 0, front left leg 0, front left shin 0, front left foot 0, torso 0, dy 0, dx 0, head 0, tail 0, right ear 0, left ear 0 over 0.16 s (smooth)
