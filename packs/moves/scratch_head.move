settings: times = 3
when it starts
  glide scratch 1 over 0.35 s (smooth)
  repeat (times):
    glide scratch 0, higher 1 over 0.12 s (smooth)
    glide higher 0, scratch 1 over 0.12 s (smooth)
  wait 0.2 s
  glide scratch 0 over 0.4 s (smooth)
