settings: hold = 0.45
when it starts
  glide lift 1 over 0.14 s (smooth)
  glide lift 0, dip 1, head -4 over 0.16 s (back)
  wait (hold) s
  glide dip 0, head 0 over 0.3 s (smooth)
