settings: height = 100, times = 1
when it starts
  repeat (times):
    phase crouch
    glide sy -0.14, sx 0.07, head -6, tail 10, left ear 0, right ear 0 over 0.2 s (out)
    phase air
    glide sy 0.08, sx -0.04, dy (-height*0.35), head 5, tail 16, left ear 5, right ear -5 over 0.09 s (in)
    glide sy 0, sx 0, dy (-height), torso 5, front left leg 22, front right leg 22, front left shin -44, front right shin -44, back left leg -18, back right leg -18, back left shin 10, back right shin 10, tail 0, left ear -10, right ear 10 over 0.18 s (out)
    glide sy 0.05, sx -0.03, dy 0, torso 0, front left leg 0, front right leg 0, front left shin 0, front right shin 0, back left leg 0, back right leg 0, back left shin 0, back right shin 0, tail -16, left ear -30, right ear 30 over 0.2 s (in)
    phase land
    glide sy -0.12, sx 0.07, head -6, tail 12, left ear 4, right ear -4 over 0.09 s (out)
  glide sy 0, sx 0, head 0, tail 0, left ear 0, right ear 0 over 0.3 s (back)
