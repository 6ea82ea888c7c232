settings: height = 80, times = 1
when it starts
  repeat (times):
    phase crouch
    glide sy -0.12, sx 0.08, head -4, right arm -8, left arm 6, left forearm 6, right forearm 6, tail 0 over 0.2 s (out)
    phase air
    glide sy 0.08, sx -0.05, dy (-height*0.35), head 3, right arm 20, left arm -14 over 0.09 s (in)
    glide sy 0, sx 0, dy (-height), right arm 52, right forearm 30, left arm -46, left forearm 8, right leg 20, right shin -38, left leg -4, left shin -26, tail 18 over 0.18 s (out)
    glide sy 0.05, sx -0.03, dy 0, right arm 60, left arm -54, right leg 0, right shin 0, left leg 0, left shin 0 over 0.2 s (in)
    phase land
    glide sy -0.11, sx 0.08, right arm 14, left arm -12, right forearm 10, head -5, tail -8 over 0.09 s (out)
  glide sy 0, sx 0, head 0, right arm 0, left arm 0, left forearm 0, right forearm 0, tail 0 over 0.3 s (back)
