settings: hold = 1
when it starts
  show the front view
  glide dip 1 over 0.1 s (smooth)
  glide dip 0, up 1 over 0.22 s (back)
  wait (hold) s
  glide up 0 over 0.4 s (smooth)
