settings: flail = 22
when it starts
  show the side view
  sin wave on right arm · every 0.4 s · amp flail · offset -105
  sin wave on left arm · every 0.4 s · amp flail · offset 112 · phase 60
  sin wave on right forearm · every 0.4 s · amp 20 · offset -20 · phase -60
  sin wave on left forearm · every 0.4 s · amp 20 · offset 22
  sin wave on right hand · every 0.4 s · amp 16 · phase -120
  sin wave on left hand · every 0.4 s · amp 16 · phase -60
  sin wave on sy · every 0.4 s · amp 0.015 · offset 0.06
  sin wave on sx · every 0.4 s · amp -0.015 · offset -0.04
  sin wave on rot · every 0.8 s · amp 2
  sin wave on head · every 0.8 s · amp 3 · offset -8 · phase -60
  sin wave on tail · every 0.4 s · amp 12 · offset -24
  forever:
    phase fall
    wait 0.8 s
