settings: hold = 0.6
when it starts
  glide away 1 over 0.3 s (smooth)
  wait 0.35 s
  glide away 0, dip 1 over 0.07 s (smooth)
  glide dip 0, stare 1 over 0.16 s (back)
  wait (hold) s
  glide stare 0 over 0.4 s (smooth)
