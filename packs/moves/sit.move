settings: h = 540, leg = 0.33, seat = 3, lean = 3
when it starts
  show the side view
  glide dy (h*leg*0.441), torso -22, head 10, left arm 52, right arm 52, left forearm 20, right forearm 20 over 0.42 s (smooth)
  glide dy (h*leg - seat), torso (lean + 5), head -6, left arm 44, right arm 44, tail -20 over 0.26 s (in)
  glide torso (lean - 4), head 3, sy -0.035, sx 0.02, left arm 38, right arm 38, left forearm 40, right forearm 40 over 0.12 s (out)
  glide torso (lean), head (-lean*0.5), sy 0, sx 0, left arm 30, right arm 30, left forearm 46, right forearm 46 over 0.35 s (smooth)
  sin wave on sy · every 4 s · amp 0.01
  sin wave on head · every 4 s · amp 2 · phase 180
  sin wave on right forearm · every 2 s · amp 4
when it starts
  glide left leg 56, right leg 56, left shin -112, right shin -112, left foot 56, right foot 56 over 0.42 s (out)
  glide left leg 141, right leg 141, left shin -98, right shin -98, left foot -43, right foot -43 over 0.26 s (linear)
