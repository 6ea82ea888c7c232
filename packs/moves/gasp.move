settings: hold = 0.7
when it starts
  glide dip 1 over 0.08 s (smooth)
  glide dip 0, start 1 over 0.2 s (back)
  wait (hold) s
  glide start 0 over 0.4 s (smooth)
