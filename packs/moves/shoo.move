settings: times = 2
when it starts
  glide cock 1 over 0.25 s (smooth)
  repeat (times):
    glide cock 0, flick 1 over 0.12 s (out)
    glide flick 0, cock 1 over 0.2 s (smooth)
  glide cock 0, flick 1 over 0.12 s (out)
  wait 0.15 s
  glide flick 0 over 0.35 s (smooth)
