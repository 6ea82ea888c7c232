settings: hold = 1.1
when it starts
  glide cup 1 over 0.35 s (back)
  wait (hold) s
  glide cup 0 over 0.4 s (smooth)
