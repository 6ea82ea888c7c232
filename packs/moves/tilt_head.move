settings: hold = 0.8
when it starts
  glide wonder 1, head 17 over 0.3 s (back)
  wait (hold) s
  glide wonder 0, head 0 over 0.35 s (smooth)
