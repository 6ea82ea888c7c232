settings: times = 3
when it starts
  show the side view
  glide cock 1 over 0.3 s (smooth)
  repeat (times):
    glide cock 0, rap 1 over 0.08 s (in)
    glide rap 0, cock 1 over 0.15 s (out)
  wait 0.2 s
  glide cock 0 over 0.35 s (smooth)
