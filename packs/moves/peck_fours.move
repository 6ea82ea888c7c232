settings: depth = 20
when it starts
  show the side view
  abssin wave on dy · every 0.6 s · amp -14
  sin wave on dx · every 1.2 s · amp 12 · phase -90
  sin wave on tail · every 0.6 s · amp 10
  sin wave on left ear · every 0.6 s · amp 7 · phase 60
  sin wave on right ear · every 0.6 s · amp 7 · phase 60
when it starts
  forever:
    glide head 7 over 0.4 s (smooth)
    glide head (-depth) over 0.2 s (in)
    glide head -4 over 0.16 s (out)
    glide head (-depth*0.8) over 0.12 s (in)
    glide head 0 over 0.32 s (out)
