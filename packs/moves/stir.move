settings: times = 3
when it starts
  show the side view
  glide near 1 over 0.35 s (smooth)
  repeat (times):
    glide near 0, far 1 over 0.24 s (smooth)
    glide far 0, near 1 over 0.24 s (smooth)
  glide near 0 over 0.4 s (smooth)
