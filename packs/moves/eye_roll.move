settings: hold = 0.4
when it starts
  glide begin 1 over 0.18 s (smooth)
  glide begin 0, over 1 over 0.4 s (smooth)
  wait (hold) s
  glide over 0, away 1 over 0.3 s (smooth)
  wait 0.15 s
  glide away 0 over 0.3 s (smooth)
