settings: hold = 0.8
when it starts
  glide dip 1 over 0.16 s (smooth)
  glide dip 0, up 1 over 0.2 s (back)
  wait (hold) s
  glide up 0 over 0.35 s (smooth)
