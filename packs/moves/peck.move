settings: depth = 16
when it starts
  show the side view
  abssin wave on dy · every 0.6 s · amp -12
  sin wave on dx · every 1.2 s · amp 10 · phase -90
  sin wave on tail · every 0.6 s · amp 8
  sin wave on right arm · every 0.6 s · amp -5 · offset -4
  sin wave on left arm · every 0.6 s · amp -5 · offset -4
when it starts
  forever:
    glide torso 3, head 7 over 0.4 s (smooth)
    glide torso (-depth), head (-depth) over 0.2 s (in)
    glide torso (-depth*0.3), head 2 over 0.16 s (out)
    glide torso (-depth*0.8), head (-depth*0.8) over 0.12 s (in)
    glide torso 0, head 0 over 0.32 s (out)
