settings: hold = 1
when it starts
  glide draw 1 over 0.18 s (smooth)
  glide draw 0, stare 1 over 0.3 s (out)
  glide stare 0, closer 1 over (hold) s (smooth)
  glide closer 0 over 0.4 s (smooth)
