settings: times = 3, swing = 18, profile = 0
when it starts
  show the front view
  glide head 4, sy -0.02 over 0.12 s (smooth)
  if (profile):
    glide front right leg 84, front right shin 30, torso 8, head 6, sy 0.02, left ear 4, right ear 12 over 0.3 s (back)
    repeat (times):
      glide front right leg 72, front right shin (24 - swing), tail -22 over 0.18 s (smooth)
      glide front right leg 90, front right shin (24 + swing), tail 0 over 0.18 s (smooth)
    glide front right leg 0, front right shin 0, torso 0, head 0, sy 0, left ear 0, right ear 0 over 0.5 s (smooth)
  else:
    glide front left leg -88, front left shin -46, front left foot -10, head -11, sy 0.02, left ear 4, right ear 12 over 0.3 s (back)
    repeat (times):
      glide front left leg -84, front left shin (swing - 38), front left foot 12, tail -22 over 0.18 s (smooth)
      glide front left leg -94, front left shin (-swing - 38), front left foot -14, tail 0 over 0.18 s (smooth)
    glide front left leg -12, front left shin 6, front left foot 6, head 2, sy 0, left ear 3, right ear 3 over 0.3 s (smooth)
    glide head 0, front left leg 0, front left shin 0, front left foot 0, left ear 0, right ear 0 over 0.2 s (smooth)
