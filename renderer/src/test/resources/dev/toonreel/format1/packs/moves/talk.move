when it starts
  sin wave on left arm · every 1.3 s · amp 6
