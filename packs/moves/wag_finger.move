settings: times = 3
when it starts
  glide wag 1 over 0.28 s (smooth)
  repeat (times):
    glide wag 0, tick 1 over 0.14 s (smooth)
    glide tick 0, wag 1 over 0.14 s (smooth)
  glide wag 0 over 0.35 s (smooth)
