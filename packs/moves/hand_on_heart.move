settings: hold = 1
when it starts
  glide heart 1 over 0.4 s (smooth)
  glide heart 0, moved 1 over (hold) s (smooth)
  glide moved 0 over 0.4 s (smooth)
