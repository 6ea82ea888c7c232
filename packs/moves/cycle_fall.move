settings: flail = 22
when it starts
  show the side view
  sin wave on right arm · every 0.4 s · amp flail · offset -105
  sin wave on left arm · every 0.4 s · amp flail · offset 112 · phase 60
  sin wave on right forearm · every 0.4 s · amp 20 · offset -20 · phase -60
  sin wave on left forearm · every 0.4 s · amp 20 · offset 22
  sin wave on right hand · every 0.4 s · amp 16 · phase -120
  sin wave on left hand · every 0.4 s · amp 16 · phase -60
  sin wave on dy · every 0.4 s · amp 2 · offset -22
  sin wave on right leg · every 0.8 s · amp 20 · offset 24
  sin wave on left leg · every 0.8 s · amp -20 · offset 10
  sin wave on right shin · every 0.8 s · amp -20 · offset -42 · phase 50
  sin wave on left shin · every 0.8 s · amp 20 · offset -42 · phase 50
  sin wave on right foot · every 0.8 s · amp 10 · offset -8 · phase -40
  sin wave on left foot · every 0.8 s · amp -10 · offset -8 · phase -40
  sin wave on torso · every 0.8 s · amp 2 · offset 3
  sin wave on head · every 0.8 s · amp 3 · offset -11 · phase -60
  sin wave on tail · every 0.4 s · amp 12 · offset -24
  sin wave on right ear · every 0.2 s · amp 6
  sin wave on left ear · every 0.2 s · amp 6 · phase -25
  forever:
    phase fall
    wait 0.8 s
