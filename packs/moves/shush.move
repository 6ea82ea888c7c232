settings: hold = 0.9
when it starts
  glide lift 1 over 0.12 s (smooth)
  glide lift 0, hush 1 over 0.25 s (back)
  wait (hold) s
  glide hush 0 over 0.4 s (smooth)
