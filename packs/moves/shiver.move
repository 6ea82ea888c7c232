settings: times = 8
when it starts
  glide huddle 1 over 0.25 s (smooth)
  repeat (times):
    glide huddle 0, quake 1, dx 3 over 0.06 s (smooth)
    glide quake 0, huddle 1, dx -3 over 0.06 s (smooth)
  glide huddle 0, dx 0 over 0.4 s (smooth)
