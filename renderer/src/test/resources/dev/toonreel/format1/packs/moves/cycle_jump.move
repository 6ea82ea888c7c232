settings: hold = 0, from = 0
when it starts
  show the side view
  if (from <= 0):
    phase crouch
    glide dy 20 over 0.15 s
  if (from <= 1):
    phase rise
    glide dy 0, left arm 120 over 0.2 s (out)
  if (from <= 2):
    phase apex
    glide left leg 30 over 0.2 s
  if (hold == 1):
    sin wave on head · every 0.9 s · amp 4
  else:
    if (from <= 3):
      phase fall
      glide left arm 60, left leg 10 over 0.2 s
    if (hold == 2):
      sin wave on torso · every 0.9 s · amp 3
    else:
      phase land
      glide dy 15, left arm 0, left leg 0 over 0.15 s (out)
      phase recover
      glide dy 0 over 0.15 s
