settings: h = 540, leg = 0.33, jolt = 16
when it starts
  show the side view
  phase hit
  glide back right leg 23, back right shin -49, back right foot 13, back left leg 12, back left shin -28, back left foot 3, front right leg 50, front right shin -68, front right foot 15, front left leg 43, front left shin -56, front left foot 10, torso 13, dy (-h*leg*0.04), dx (-h*leg*0.2), head (jolt*0.6), tail -20, right ear -22, left ear -22 over 0.07 s (out)
  phase stagger
  glide back right leg 51, back right shin -53, back right foot 5, back left leg 53, back left shin -57, back left foot 7, front right leg -7, front right shin 65, front right foot -55, front left leg -8, front left shin 67, front left foot -56, torso -3, dy (h*leg*0.2), dx (-h*leg*0.32), head (-jolt), tail 80, right ear 16, left ear 16 over 0.16 s (smooth)
  glide back right leg 53, back right shin -64, back right foot 13, back left leg 54, back left shin -65, back left foot 13, front right leg -13, front right shin 70, front right foot -55, front left leg -14, front left shin 72, front left foot -56, torso -2, dy (h*leg*0.22), dx (-h*leg*0.28), head (-jolt*0.6), tail 92, right ear 10, left ear 10 over 0.2 s (out)
  phase recover
  glide back right leg 20, back right shin -31, back right foot 11, back left leg 20, back left shin -31, back left foot 11, front right leg -11, front right shin 31, front right foot -20, front left leg -11, front left shin 31, front left foot -20, torso 0, dy (h*leg*0.04), dx (-h*leg*0.08), head 4, tail 20, right ear -4, left ear -4 over 0.2 s (smooth)
  glide back right leg 0, back right shin 0, back right foot 0, back left leg 0, back left shin 0, back left foot 0, front right leg 0, front right shin 0, front right foot 0, front left leg 0, front left shin 0, front left foot 0, torso 0, dy 0, dx 0, head 0, tail 0, right ear 0, left ear 0 over 0.15 s (out)
