settings: hold = 1.2
when it starts
  show the side view
  glide back 1 over 0.14 s (smooth)
  glide back 0, near 1 over 0.35 s (back)
  wait (hold) s
  glide near 0 over 0.45 s (smooth)
