settings: times = 3, beat = 0.24
when it starts
  show the front view
  glide sy -0.03 over 0.12 s (smooth)
  repeat (times):
    glide front left leg -38, front left shin 76, front left foot -38, head -5, sy 0.02, tail -22, left ear -8, right ear 8 over (beat*0.6) s (out)
    glide front left leg 0, front left shin 0, front left foot 0, sy -0.015, left ear 0, right ear 0 over (beat*0.4) s (in)
    glide front right leg 38, front right shin -76, front right foot 38, head 5, sy 0.02, tail 4, left ear -8, right ear 8 over (beat*0.6) s (out)
    glide front right leg 0, front right shin 0, front right foot 0, sy -0.015, left ear 0, right ear 0 over (beat*0.4) s (in)
  glide sy 0, head 0, tail 0 over 0.25 s (smooth)
