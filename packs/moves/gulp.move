settings: hold = 0.4
when it starts
  glide tuck 1 over 0.3 s (smooth)
  wait 0.1 s
  glide tuck 0, swallow 1 over 0.16 s (back)
  wait (hold) s
  glide swallow 0 over 0.35 s (smooth)
