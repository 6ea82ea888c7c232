settings: times = 2
when it starts
  repeat (times):
    glide slam 0, high 1, dy -44 over 0.24 s (out)
    glide high 0, slam 1, dy 0 over 0.1 s (in)
    wait 0.12 s
  wait 0.25 s
  glide slam 0 over 0.35 s (smooth)
