settings: hold = 0.4
when it starts
  glide fill 1 over 0.5 s (smooth)
  wait 0.1 s
  glide fill 0, sag 1 over 0.65 s (smooth)
  wait (hold) s
  glide sag 0 over 0.45 s (smooth)
