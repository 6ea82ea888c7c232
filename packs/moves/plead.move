settings: times = 3
when it starts
  show the side view
  glide clasp 1 over 0.35 s (smooth)
  repeat (times):
    glide clasp 0, urge 1 over 0.16 s (smooth)
    glide urge 0, clasp 1 over 0.16 s (smooth)
  wait 0.3 s
  glide clasp 0 over 0.4 s (smooth)
