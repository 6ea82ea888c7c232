settings: energy = 1
when it starts
  forever:
    glide head (7*energy) over 0.25 s (back)
    glide head (1*energy) over 0.2 s (smooth)
    glide head (6*energy) over 0.25 s (smooth)
    wait 0.3 s
    glide head (-5*energy) over 0.45 s (smooth)
    glide head (-1*energy) over 0.2 s (smooth)
    glide head (-6*energy) over 0.25 s (smooth)
    wait 0.3 s
    glide head (4*energy) over 0.35 s (back)
    glide head 0 over 0.45 s (smooth)
when it starts
  sin wave on left ear · every 0.75 s · amp (-5*energy) · phase -60
  sin wave on right ear · every 0.75 s · amp (-5*energy) · phase -100
  sin wave on tail · every 0.75 s · amp (9*energy)
  sin wave on sy · every 0.5 s · amp (0.005*energy)
