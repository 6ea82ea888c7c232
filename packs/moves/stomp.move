settings: times = 2
when it starts
  repeat (times):
    glide stamp 0, knee 1 over 0.24 s (out)
    glide knee 0, stamp 1 over 0.08 s (in)
    wait 0.14 s
  wait 0.25 s
  glide stamp 0 over 0.35 s (smooth)
