settings: h = 540, leg = 0.33, jolt = 20
when it starts
  show the side view
  phase hit
  glide right leg 38, right shin -67, right foot 41, left leg 29, left shin -39, left foot 24, dy (h*leg*0.03), dx (-h*leg*0.16), torso (jolt), head (jolt*0.7), tail -20, right arm 46, right forearm 30, left arm 74, left forearm 24 over 0.07 s (out)
  phase stagger
  glide right leg 15, right shin -56, right foot 41, left leg 44, left shin -49, left foot 5, dy (h*leg*0.14), dx (-h*leg*0.3), torso (-jolt*0.9), head -12, tail 16, right arm 14, right forearm 86, left arm 30, left forearm 76 over 0.16 s (smooth)
  glide right leg 18, right shin -63, right foot 45, left leg 48, left shin -56, left foot 8, dy (h*leg*0.17), dx (-h*leg*0.3), torso (-jolt), head -5, tail 4 over 0.2 s (out)
  phase recover
  glide right leg 26, right shin -67, right foot 31, left leg 24, left shin -34, left foot 10, dy (h*leg*0.05), dx (-h*leg*0.12), torso -8, head 4, right arm 6, right forearm 40, left arm 12, left forearm 36 over 0.15 s (in)
  glide right leg 0, right shin 0, right foot 0, left leg 0, left shin 0, left foot 0, dy 0, dx 0, torso 0, head 0, tail 0, right arm 0, right forearm 0, left arm 0, left forearm 0 over 0.2 s (out)
