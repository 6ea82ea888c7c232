settings: times = 4
when it starts
  glide rub 1 over 0.3 s (smooth)
  repeat (times):
    glide rub 0, back 1 over 0.11 s (smooth)
    glide back 0, rub 1 over 0.11 s (smooth)
  wait 0.1 s
  glide rub 0 over 0.35 s (smooth)
