settings: times = 4
when it starts
  show the front view
  glide one 1 over 0.18 s (smooth)
  repeat (times):
    glide one 0, other 1 over 0.14 s (smooth)
    glide other 0, one 1 over 0.14 s (smooth)
  glide one 0 over 0.4 s (smooth)
