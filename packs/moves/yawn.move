settings: hold = 0.7
when it starts
  glide wide 1 over 0.55 s (smooth)
  glide wide 0, wider 1 over (hold) s (smooth)
  glide wider 0, droop 1 over 0.45 s (smooth)
  wait 0.15 s
  glide droop 0 over 0.35 s (smooth)
