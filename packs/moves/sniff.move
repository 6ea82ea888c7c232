settings: times = 3
when it starts
  show the side view
  glide nose 1 over 0.35 s (smooth)
  repeat (times):
    glide nose 0, draw 1 over 0.09 s (out)
    glide draw 0, nose 1 over 0.14 s (smooth)
  wait 0.25 s
  glide nose 0 over 0.4 s (smooth)
