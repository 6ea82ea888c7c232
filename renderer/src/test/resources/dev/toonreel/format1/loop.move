when it starts
  forever:
    glide torso 10 over 0.5 s (linear)
    glide torso 0 over 0.5 s (linear)
