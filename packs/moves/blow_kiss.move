settings: hold = 0.5
when it starts
  show the side view
  glide kiss 1 over 0.35 s (smooth)
  wait 0.25 s
  glide kiss 0, send 1 over 0.3 s (out)
  wait (hold) s
  glide send 0 over 0.4 s (smooth)
