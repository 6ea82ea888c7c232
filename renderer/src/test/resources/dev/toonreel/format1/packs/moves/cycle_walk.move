when it starts
  show the side view
  sin wave on left leg · every 0.8 s · amp 25
  sin wave on right leg · every 0.8 s · amp -25
  sin wave on left arm · every 0.8 s · amp -20
  sin wave on right arm · every 0.8 s · amp 20
