settings: sniffs = 3, pause = 0.5
when it starts
  show the side view
  glide torso -8, dy 16, head -30, tail -4, left ear 24, right ear 24 over 0.4 s (smooth)
  repeat (sniffs):
    glide head -24, tail 10 over 0.09 s (smooth)
    glide head -31, tail -2 over 0.11 s (smooth)
  glide torso 0, dy 0, head 20, sy 0.03, tail -10, left ear -14, right ear -14 over 0.4 s (smooth)
  glide head 25, left ear -8, right ear -8 over (pause) s (out)
  glide head 0, tail 0, left ear 0, right ear 0, sy 0 over 0.4 s (smooth)
when it starts
  glide back left leg 24, back left shin -32, back left foot 16, back right leg 8, back right shin 0, back right foot 0, front left leg -27, front left shin 70, front left foot -35, front right leg -23, front right shin 62, front right foot -31 over 0.4 s (out)
  wait (sniffs*0.2) s
  glide back left leg 0, back left shin 0, back left foot 0, back right leg 0, front left leg 0, front left shin 0, front left foot 0, front right leg 0, front right shin 0, front right foot 0 over 0.4 s (in)
