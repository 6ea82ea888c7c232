settings: pull = 14
when it starts
  show the side view
  sin wave on dy · every 0.6 s · amp pull · offset (-pull) · phase 60
  sin wave on sy · every 0.6 s · amp 0.05 · offset 0.02 · phase 60
  sin wave on sx · every 0.6 s · amp -0.04 · phase 60
  sin wave on rot · every 1.2 s · amp 2.5
  sin wave on head · every 0.6 s · amp 3 · offset 10 · phase -60
  forever:
    phase pull
    glide right arm 48, right forearm 80, left arm 90, left forearm 44 over 0.3 s (in)
    phase reach
    glide right arm 98, right forearm 6, left arm 56, left forearm 50 over 0.3 s (out)
    phase haul
    glide right arm 66, right forearm 40, left arm 76, left forearm 86 over 0.3 s (in)
    phase step
    glide right arm 36, right forearm 46, left arm 124, left forearm 10 over 0.3 s (out)
