# Keeps every joint of any body moving.
when it starts
  sin wave on torso · every 1.9 s · amp 5
  sin wave on head · every 1.3 s · amp 9
  sin wave on left arm · every 1.2 s · amp 35
  sin wave on left forearm · every 0.9 s · amp 25
  sin wave on left hand · every 0.7 s · amp 20
  sin wave on left leg · every 1.1 s · amp 18
  sin wave on left shin · every 0.8 s · amp 14
  sin wave on left foot · every 0.6 s · amp 10
  sin wave on right arm · every 1.36 s · amp 35
  sin wave on right forearm · every 1.02 s · amp 25
  sin wave on right hand · every 0.79 s · amp 20
  sin wave on right leg · every 1.24 s · amp 18
  sin wave on right shin · every 0.9 s · amp 14
  sin wave on right foot · every 0.68 s · amp 10
  sin wave on tail · every 0.5 s · amp 20
  sin wave on left ear · every 0.9 s · amp 8
  sin wave on right ear · every 1.1 s · amp 8
  abssin wave on dy · every 0.7 s · amp -8
