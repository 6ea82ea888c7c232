when it starts
  show the side view
  glide torso -8 over 0.1 s
  sin wave on left leg · every 0.5 s · amp 40
  sin wave on right leg · every 0.5 s · amp -40
  sin wave on left arm · every 0.5 s · amp -35
  sin wave on right arm · every 0.5 s · amp 35
