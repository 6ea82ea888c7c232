settings: flail = 18
when it starts
  show the side view
  sin wave on dy · every 0.4 s · amp 2 · offset -14
  sin wave on front right leg · every 0.4 s · amp flail · offset 40
  sin wave on front left leg · every 0.4 s · amp (-flail) · offset 46
  sin wave on front right shin · every 0.4 s · amp -18 · offset -28 · phase 70
  sin wave on front left shin · every 0.4 s · amp 18 · offset -28 · phase 70
  sin wave on back right leg · every 0.4 s · amp (-flail) · offset -22 · phase 40
  sin wave on back left leg · every 0.4 s · amp flail · offset -16 · phase 40
  sin wave on back right shin · every 0.4 s · amp 14 · offset 20 · phase -40
  sin wave on back left shin · every 0.4 s · amp -14 · offset 20 · phase -40
  sin wave on back right foot · every 0.4 s · amp 8 · offset -16
  sin wave on back left foot · every 0.4 s · amp -8 · offset -16
  sin wave on torso · every 0.8 s · amp 2 · offset -6
  sin wave on head · every 0.8 s · amp 3 · offset -3 · phase -60
  sin wave on tail · every 0.4 s · amp 12 · offset -12
  sin wave on right ear · every 0.2 s · amp 6 · offset -24
  sin wave on left ear · every 0.2 s · amp -6 · offset 24
  forever:
    phase fall
    wait 0.8 s
