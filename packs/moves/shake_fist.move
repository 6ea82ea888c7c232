settings: times = 4
when it starts
  glide fist 1 over 0.25 s (back)
  repeat (times):
    glide fist 0, jab 1 over 0.1 s (smooth)
    glide jab 0, fist 1 over 0.1 s (smooth)
  wait 0.15 s
  glide fist 0 over 0.35 s (smooth)
