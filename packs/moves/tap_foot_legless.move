settings: times = 4
when it starts
  glide flat 1 over 0.35 s (smooth)
  repeat (times):
    glide flat 0, bob 1 over 0.16 s (out)
    glide bob 0, flat 1 over 0.12 s (in)
  wait 0.2 s
  glide flat 0 over 0.4 s (smooth)
