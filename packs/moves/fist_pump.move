settings: times = 1
when it starts
  glide high 1 over 0.22 s (smooth)
  repeat (times):
    glide high 0, yank 1 over 0.13 s (out)
    wait 0.1 s
    glide yank 0, high 1 over 0.2 s (smooth)
  glide high 0, yank 1 over 0.13 s (out)
  wait 0.4 s
  glide yank 0 over 0.35 s (smooth)
