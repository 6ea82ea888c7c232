settings: times = 1
when it starts
  repeat (times):
    glide bang 0, high 1 over 0.3 s (smooth)
    wait 0.06 s
    glide high 0, bang 1 over 0.08 s (in)
    wait 0.2 s
  wait 0.3 s
  glide bang 0 over 0.4 s (smooth)
