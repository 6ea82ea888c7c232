settings: times = 4
when it starts
  show the side view
  glide blow 1 over 0.35 s (smooth)
  repeat (times):
    glide blow 0, suck 1 over 0.17 s (smooth)
    glide suck 0, blow 1 over 0.19 s (smooth)
  glide blow 0 over 0.5 s (smooth)
