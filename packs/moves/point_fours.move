settings: angle = 80, pause = 0.8
when it starts
  show the side view
  glide front right leg 34, front right shin -80, front right foot 10, head -5, tail -10 over 0.28 s (smooth)
  glide front right leg (angle), front right shin 6, front right foot -40, head 8, tail 42, left ear -10, right ear -10 over 0.24 s (back)
  glide front right leg (angle + 3), head 10, tail 46 over (pause) s (out)
  glide front right leg 24, front right shin -44, front right foot 20, head -1, tail -5, left ear 3, right ear 3 over 0.3 s (smooth)
  glide front right leg 0, front right shin 0, front right foot 0, head 0, tail 0, left ear 0, right ear 0 over 0.22 s (smooth)
