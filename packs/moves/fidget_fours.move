when it starts
  abssin wave on dy · every 1.5 s · amp -2.5
  sin wave on sy · every 3 s · amp 0.006
  sin wave on rot · every 15 s · amp 0.8
  sin wave on head · every 5 s · amp -2 · phase 40
when it starts
  forever:
    wait 0.6 s
    repeat (2):
      glide right ear -14 over 0.08 s (out)
      glide right ear 0 over 0.12 s (smooth)
    wait 1.5 s
    glide tail -16, head 4 over 0.25 s (out)
    wait 1.5 s
    glide tail 0, head 0 over 0.75 s (smooth)
