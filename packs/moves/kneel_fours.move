settings: hold = 1.4
when it starts
  show the side view
  glide down 1 over 0.6 s (smooth)
  wait (hold) s
  glide down 0 over 0.55 s (smooth)
