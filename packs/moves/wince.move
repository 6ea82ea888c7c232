settings: hold = 0.6
when it starts
  glide shrink 1 over 0.14 s (out)
  wait (hold) s
  glide shrink 0 over 0.45 s (smooth)
