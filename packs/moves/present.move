settings: hold = 1
when it starts
  glide gather 1 over 0.2 s (smooth)
  glide gather 0, show 1 over 0.35 s (back)
  wait (hold) s
  glide show 0 over 0.4 s (smooth)
