settings: hold = 1.3
when it starts
  show the side view
  glide forward 1 over 0.16 s (smooth)
  glide forward 0, easy 1 over 0.5 s (smooth)
  wait (hold) s
  glide easy 0 over 0.5 s (smooth)
