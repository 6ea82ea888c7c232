when it starts
  abssin wave on dy · every 2 s · amp -9
  sin wave on sx · every 4 s · amp -0.008
  sin wave on sy · every 4 s · amp 0.012
  sin wave on rot · every 8 s · amp 0.6
  sin wave on head · every 4 s · amp 1.2
  sin wave on left hand · every 4 s · amp -6
  sin wave on right hand · every 4 s · amp 6
  sin wave on left claw · every 2 s · amp -7
  sin wave on right claw · every 2 s · amp 7
  sin wave on tail · every 2 s · amp 4
