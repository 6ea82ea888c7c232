settings: hold = 1
when it starts
  show the front view
  glide dip 1 over 0.1 s (smooth)
  glide dip 0, clamp 1 over 0.2 s (out)
  wait (hold) s
  glide clamp 0 over 0.4 s (smooth)
