settings: times = 3
when it starts
  glide rub 1 over 0.35 s (smooth)
  repeat (times):
    glide rub 0, back 1 over 0.15 s (smooth)
    glide back 0, rub 1 over 0.15 s (smooth)
  glide rub 0 over 0.45 s (smooth)
