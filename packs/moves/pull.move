settings: times = 2
when it starts
  show the side view
  glide grab 1 over 0.35 s (smooth)
  repeat (times):
    glide grab 0, haul 1 over 0.3 s (out)
    wait 0.25 s
    glide haul 0, grab 1 over 0.3 s (smooth)
  glide grab 0 over 0.4 s (smooth)
