settings: hold = 0.3
when it starts
  glide guard 1 over 0.11 s (out)
  wait (hold) s
  glide guard 0, peek 1 over 0.25 s (smooth)
  wait 0.2 s
  glide peek 0 over 0.35 s (smooth)
