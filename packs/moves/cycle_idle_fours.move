settings: wag = 14
when it starts
  show the side view
  sin wave on sy · every 1.6 s · amp 0.016 · phase -90
  sin wave on sx · every 1.6 s · amp -0.004 · phase -90
  sin wave on head · every 1.6 s · amp 3 · offset 1 · phase -140
  sin wave on tail · every 0.8 s · amp wag · offset 2
  sin wave on right ear · every 1.6 s · amp 4 · phase -190
  sin wave on left ear · every 1.6 s · amp 4 · phase -215
  forever:
    phase inhale
    wait 0.8 s
    phase exhale
    wait 0.8 s
