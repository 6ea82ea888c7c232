settings: height = 90, times = 3
when it starts
  show the front view
  glide sy -0.14, sx 0.08, head -4 over 0.24 s (smooth)
  repeat (times):
    glide dy (-height), sy 0.06, sx -0.03, front left leg -92, front right leg 92, front left shin -30, front right shin 30, back left leg -12, back right leg 12, head 7, tail -26, left ear -6, right ear 6 over 0.24 s (out)
    glide dy 0, sy 0.02, sx 0, front left leg 0, front right leg 0, front left shin 0, front right shin 0, back left leg 0, back right leg 0, tail 0, left ear -30, right ear 30 over 0.2 s (in)
    glide sy -0.11, sx 0.07, head -4, left ear 3, right ear -3 over 0.11 s (out)
  glide sy 0, sx 0, head 0, left ear 0, right ear 0 over 0.3 s (back)
