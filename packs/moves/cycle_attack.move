settings: h = 540, leg = 0.33, lean = 20
when it starts
  show the side view
  phase windup
  glide right leg 24, right shin -39, right foot 15, left leg 58, left shin -87, left foot 23, dy (h*leg*0.06), dx (-h*leg*0.08), torso 10, head -8, tail 14, right arm -72, right forearm 104, left arm 48, left forearm 56 over 0.2 s (smooth)
  wait 0.06 s
  phase strike
  glide right leg 14, right shin -44, right foot 30, left leg 61, left shin -67, left foot 16, dy (h*leg*0.08), dx (h*leg*0.12), torso -4, right arm 10, right forearm 90, left arm 10, left forearm 70 over 0.05 s (in)
  glide right leg -4, right shin -40, right foot 44, left leg 43, left shin -51, left foot 8, dy (h*leg*0.14), dx (h*leg*0.38), torso (-lean), head (lean*0.6), tail -14, right arm (88 + lean), right forearm 0, left arm -48, left forearm 84 over 0.05 s (out)
  phase follow
  glide right leg -4, right shin -43, right foot 47, left leg 46, left shin -57, left foot 11, dy (h*leg*0.16), dx (h*leg*0.4), torso (-lean*0.85), head (lean*0.4), tail 6, right arm (78 + lean), right forearm 8, left arm -38, left forearm 80 over 0.16 s (out)
  phase recover
  glide right leg 6, right shin -31, right foot 25, left leg 45, left shin -69, left foot 18, dy (h*leg*0.05), dx (h*leg*0.16), torso -7, head 2, right arm 34, right forearm 54, left arm -14, left forearm 40 over 0.14 s (in)
  glide right leg 0, right shin 0, right foot 0, left leg 0, left shin 0, left foot 0, dy 0, dx 0, torso 0, head 0, tail 0, right arm 0, right forearm 0, left arm 0, left forearm 0 over 0.18 s (out)
