when it starts
  show the side view
  phase fall
  sin wave on left arm · every 0.7 s · amp 15 · offset 90
