settings: times = 2
when it starts
  show the side view
  glide set 1 over 0.35 s (smooth)
  repeat (times):
    glide set 0, heave 1 over 0.3 s (out)
    wait 0.25 s
    glide heave 0, set 1 over 0.3 s (smooth)
  glide set 0 over 0.4 s (smooth)
