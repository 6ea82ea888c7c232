settings: h = 540, leg = 0.33, snap = 14
when it starts
  show the side view
  phase windup
  glide back right leg 20, back right shin -21.5, back right foot 4.5, back left leg 22, back left shin -25.5, back left foot 6.5, front right leg -7, front right shin 34.5, front right foot -24.5, front left leg -8, front left shin 36.5, front left foot -25.5, torso -3, dy (h*leg*0.04), dx (-h*leg*0.1), head -2, tail -6, right ear 5, left ear 5 over 0.11 s (in)
  glide back right leg 40, back right shin -43, back right foot 9, back left leg 44, back left shin -51, back left foot 13, front right leg -14, front right shin 69, front right foot -49, front left leg -16, front left shin 73, front left foot -51, torso -6, dy (h*leg*0.16), dx (-h*leg*0.2), head -4, tail -12, right ear 10, left ear 10 over 0.11 s (out)
  wait 0.06 s
  phase strike
  glide back right leg 19, back right shin -55, back right foot 28, back left leg 14, back left shin -44, back left foot 22, front right leg -19, front right shin 64, front right foot -53, front left leg -16, front left shin 56, front left foot -48, torso 8, dy (h*leg*0.02), dx 0, head -5 over 0.05 s (in)
  glide back right leg -21, back right shin -45, back right foot 42, back left leg -40, back left shin 0, back left foot 16, front right leg 84, front right shin -102, front right foot 29, front left leg 72, front left shin -90, front left foot 29, torso 24, dy (-h*leg*0.14), dx (h*leg*0.25), head -6, tail 20, right ear -14, left ear -14 over 0.07 s (out)
  glide back right leg -22, back right shin 0, back right foot 26, back left leg -17, back left shin -11, back left foot 32, front right leg 2, front right shin 50, front right foot -48, front left leg 0, front left shin 54, front left foot -50, torso -4, dy (h*leg*0.14), dx (h*leg*0.45), head (-snap), tail 30, right ear 10, left ear 10 over 0.09 s (in)
  phase follow
  glide back right leg -17, back right shin -7, back right foot 30, back left leg -8, back left shin -27, back left foot 41, front right leg -1, front right shin 62, front right foot -55, front left leg -2, front left shin 67, front left foot -59, torso -6, dy (h*leg*0.18), dx (h*leg*0.45), head (-snap*0.3), tail -8, right ear -4, left ear -4 over 0.14 s (out)
  phase recover
  glide back right leg 1, back right shin -39, back right foot 32, back left leg -4, back left shin -28, back left foot 26, front right leg -27, front right shin 65, front right foot -50, front left leg -25, front left shin 59, front left foot -46, torso 6, dy (h*leg*0.01), dx (h*leg*0.2), head 2, tail 8 over 0.14 s (smooth)
  glide back right leg 0, back right shin 0, back right foot 0, back left leg 0, back left shin 0, back left foot 0, front right leg 0, front right shin 0, front right foot 0, front left leg 0, front left shin 0, front left foot 0, torso 0, dy 0, dx 0, head 0, tail 0, right ear 0, left ear 0 over 0.16 s (smooth)
