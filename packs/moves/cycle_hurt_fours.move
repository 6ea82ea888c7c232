settings: h = 540, leg = 0.33, jolt = 16
when it starts
  show the side view
  phase hit
  glide back right leg 17, back right shin -38, back right foot 8, back left leg 17, back left shin -38, back left foot 8, front right leg 47, front right shin -62, front right foot 12, front left leg 47, front left shin -62, front left foot 12, torso 13, dy (-h*leg*0.04), dx (-h*leg*0.2), head (jolt*0.6), tail -20, right ear -22, left ear -22 over 0.07 s (out)
  phase stagger
  glide back right leg 52, back right shin -55, back right foot 6, back left leg 52, back left shin -55, back left foot 6, front right leg -8, front right shin 66, front right foot -55, front left leg -8, front left shin 66, front left foot -55, torso -3, dy (h*leg*0.2), dx (-h*leg*0.32), head (-jolt), tail 80, right ear 16, left ear 16 over 0.16 s (smooth)
  glide back right leg 54, back right shin -65, back right foot 13, back left leg 54, back left shin -65, back left foot 13, front right leg -13, front right shin 71, front right foot -56, front left leg -13, front left shin 71, front left foot -56, torso -2, dy (h*leg*0.22), dx (-h*leg*0.28), head (-jolt*0.6), tail 92, right ear 10, left ear 10 over 0.2 s (out)
  phase recover
  glide back right leg 20, back right shin -31, back right foot 11, back left leg 20, back left shin -31, back left foot 11, front right leg -11, front right shin 31, front right foot -20, front left leg -11, front left shin 31, front left foot -20, torso 0, dy (h*leg*0.04), dx (-h*leg*0.08), head 4, tail 20, right ear -4, left ear -4 over 0.2 s (smooth)
  glide back right leg 0, back right shin 0, back right foot 0, back left leg 0, back left shin 0, back left foot 0, front right leg 0, front right shin 0, front right foot 0, front left leg 0, front left shin 0, front left foot 0, torso 0, dy 0, dx 0, head 0, tail 0, right ear 0, left ear 0 over 0.15 s (out)
