when it starts
  sin wave on sy · every 3 s · amp 0.01
