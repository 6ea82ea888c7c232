settings: times = 3
when it starts
  show the side view
  glide high 1 over 0.35 s (smooth)
  repeat (times):
    glide high 0, hit 1 over 0.09 s (in)
    wait 0.06 s
    glide hit 0, high 1 over 0.24 s (smooth)
  glide high 0 over 0.4 s (smooth)
