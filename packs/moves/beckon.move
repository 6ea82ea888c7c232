settings: times = 2
when it starts
  glide out 1 over 0.28 s (smooth)
  repeat (times):
    glide out 0, come 1 over 0.2 s (smooth)
    glide come 0, out 1 over 0.22 s (smooth)
  glide out 0, come 1 over 0.2 s (smooth)
  glide come 0 over 0.35 s (smooth)
