settings: times = 4
when it starts
  glide rear 1 over 0.4 s (smooth)
  wait 0.08 s
  glide rear 0, bellow 1 over 0.14 s (out)
  repeat (times):
    glide bellow 0, shake 1 over 0.09 s (smooth)
    glide shake 0, bellow 1 over 0.09 s (smooth)
  glide bellow 0 over 0.45 s (smooth)
