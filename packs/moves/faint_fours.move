settings: hold = 1.2
when it starts
  show the side view
  glide swoon 1 over 0.45 s (smooth)
  wait 0.2 s
  glide swoon 0, flat 1 over 0.25 s (in)
  wait (hold) s
  glide flat 0 over 0.7 s (smooth)
