settings: hold = 0.7
when it starts
  glide shoot 1 over 0.2 s (smooth)
  glide shoot 0, wrist 1 over 0.24 s (back)
  wait (hold) s
  glide wrist 0, up 1 over 0.25 s (smooth)
  wait 0.2 s
  glide up 0 over 0.35 s (smooth)
