when it starts
  abssin wave on dy · w 2.2 · amp -12
  sin wave on sx · w 2.2 · amp -0.012
  sin wave on sy · w 2.2 · amp 0.018
  sin wave on rot · w 1.2 · amp 1.4
  sin wave on left arm · w 1.5 · amp 5 · offset -6
  sin wave on right arm · w 1.5 · amp -5 · offset 6
