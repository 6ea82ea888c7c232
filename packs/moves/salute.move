settings: hold = 0.8
when it starts
  glide dip 1 over 0.14 s (smooth)
  glide dip 0, brow 1 over 0.18 s (back)
  wait (hold) s
  glide brow 0, cut 1 over 0.14 s (out)
  glide cut 0 over 0.3 s (smooth)
