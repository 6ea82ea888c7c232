settings: hold = 1
when it starts
  glide dip 1 over 0.1 s (smooth)
  glide dip 0, hide 1 over 0.22 s (out)
  wait (hold) s
  glide hide 0 over 0.4 s (smooth)
