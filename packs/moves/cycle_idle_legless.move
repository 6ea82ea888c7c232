settings: squash = 0.025
when it starts
  show the side view
  sin wave on sy · every 1.6 s · amp squash · phase -90
  sin wave on sx · every 1.6 s · amp (-squash) · phase -90
  sin wave on head · every 1.6 s · amp 3 · offset 1 · phase -150
  sin wave on right arm · every 1.6 s · amp 5 · offset 2 · phase -150
  sin wave on left arm · every 1.6 s · amp 5 · offset 24 · phase -170
  sin wave on right forearm · every 1.6 s · amp 7 · offset 20 · phase -190
  sin wave on left forearm · every 1.6 s · amp 7 · offset 26 · phase -210
  sin wave on right hand · every 1.6 s · amp 8 · phase -230
  sin wave on left hand · every 1.6 s · amp 8 · phase -250
  forever:
    phase inhale
    wait 0.8 s
    phase exhale
    wait 0.8 s
