when it starts
  glide torso 10, left arm -40 over 1 s (linear)
