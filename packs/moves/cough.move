settings: times = 3
when it starts
  glide ready 1 over 0.25 s (smooth)
  repeat (times):
    glide ready 0, hack 1 over 0.08 s (out)
    glide hack 0, ready 1 over 0.19 s (smooth)
  wait 0.1 s
  glide ready 0 over 0.35 s (smooth)
