settings: hold = 0.7
when it starts
  show the side view
  glide lift 1 over 0.14 s (smooth)
  glide lift 0, away 1 over 0.2 s (out)
  wait (hold) s
  glide away 0, lift 1 over 0.25 s (smooth)
  glide lift 0 over 0.2 s (smooth)
