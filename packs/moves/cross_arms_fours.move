settings: breath = 3.6
when it starts
  show the side view
  glide lift 1 over 0.2 s (smooth)
  glide lift 0, aloof 1 over 0.3 s (back)
  forever:
    glide aloof 0, swell 1 over (breath/2) s (smooth)
    glide swell 0, aloof 1 over (breath/2) s (smooth)
