settings: hold = 0.6
when it starts
  show the side view
  glide shade 1 over 0.35 s (smooth)
  wait 0.3 s
  glide shade 0, further 1 over 0.5 s (smooth)
  wait (hold) s
  glide further 0 over 0.4 s (smooth)
