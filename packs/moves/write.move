settings: times = 4
when it starts
  show the side view
  glide start 1 over 0.35 s (smooth)
  repeat (times):
    glide start 0, stroke 1 over 0.13 s (smooth)
    glide stroke 0, start 1 over 0.15 s (smooth)
  wait 0.1 s
  glide start 0 over 0.35 s (smooth)
