settings: hold = 0.3
when it starts
  glide brow 1 over 0.35 s (smooth)
  glide brow 0, wiped 1 over 0.4 s (smooth)
  glide wiped 0, flick 1 over 0.14 s (out)
  wait (hold) s
  glide flick 0 over 0.4 s (smooth)
