settings: hop = 58, stride = 230
when it starts
  show the side view
  abssin wave on dy · every 0.4 s · amp (-hop)
  abssin wave on sy · every 0.4 s · amp 0.192 · offset -0.12
  abssin wave on sx · every 0.4 s · amp -0.168 · offset 0.12
  sin wave on rot · every 0.4 s · amp -3
  sin wave on torso · every 0.4 s · amp -2 · offset -9 · phase -40
  sin wave on head · every 0.4 s · amp -4 · offset 5 · phase -80
  sin wave on right arm · every 0.4 s · amp 22 · offset -48 · phase -110
  sin wave on left arm · every 0.4 s · amp 22 · offset -34 · phase -135
  sin wave on right forearm · every 0.4 s · amp 14 · offset 16 · phase -150
  sin wave on left forearm · every 0.4 s · amp 14 · offset 16 · phase -175
  sin wave on right hand · every 0.4 s · amp 12 · phase -190
  sin wave on left hand · every 0.4 s · amp 12 · phase -215
  sin wave on tail · every 0.4 s · amp 12 · phase -120
  forever:
    phase push
    wait 0.08 s
    phase rise
    wait 0.08 s
    phase float
    wait 0.08 s
    phase fall
    wait 0.1 s
    phase land
    wait 0.06 s
