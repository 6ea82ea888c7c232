settings: hold = 0.9
when it starts
  glide doubt 1, head 3 over 0.3 s (back)
  wait (hold) s
  glide doubt 0, head 0 over 0.35 s (smooth)
