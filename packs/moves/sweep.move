settings: times = 3
when it starts
  show the side view
  glide back 1 over 0.35 s (smooth)
  repeat (times):
    glide back 0, brush 1 over 0.26 s (out)
    glide brush 0, back 1 over 0.34 s (smooth)
  glide back 0 over 0.4 s (smooth)
