settings: hold = 0.9
when it starts
  glide lift 1 over 0.25 s (smooth)
  glide lift 0, palm 1 over 0.14 s (in)
  glide palm 0, sunk 1 over (hold) s (smooth)
  glide sunk 0 over 0.45 s (smooth)
