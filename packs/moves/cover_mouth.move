settings: hold = 0.9
when it starts
  glide dip 1 over 0.1 s (smooth)
  glide dip 0, oops 1 over 0.18 s (out)
  wait (hold) s
  glide oops 0 over 0.4 s (smooth)
