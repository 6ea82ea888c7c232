settings: hold = 1.2
when it starts
  glide glance 1 over 0.25 s (smooth)
  glide glance 0, close 1 over 0.3 s (smooth)
  wait (hold) s
  glide close 0 over 0.4 s (smooth)
