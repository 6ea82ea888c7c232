settings: hold = 1
when it starts
  glide dip 1 over 0.14 s (smooth)
  glide dip 0, up 1 over 0.26 s (back)
  glide up 0, higher 1 over (hold) s (smooth)
  glide higher 0 over 0.4 s (smooth)
