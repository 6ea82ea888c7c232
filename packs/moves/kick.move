settings: hold = 0.15
when it starts
  show the side view
  glide cock 1 over 0.3 s (smooth)
  glide cock 0, boot 1 over 0.12 s (out)
  wait (hold) s
  glide boot 0 over 0.35 s (smooth)
