settings: hold = 0.25
when it starts
  glide tickle 1 over 0.3 s (smooth)
  wait 0.12 s
  glide tickle 0, brink 1 over 0.28 s (smooth)
  wait (hold) s
  glide brink 0, burst 1 over 0.09 s (in)
  wait 0.25 s
  glide burst 0, dazed 1 over 0.3 s (smooth)
  wait 0.15 s
  glide dazed 0 over 0.3 s (smooth)
