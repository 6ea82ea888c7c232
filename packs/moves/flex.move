settings: hold = 0.9
when it starts
  show the front view
  glide wide 1 over 0.25 s (smooth)
  glide wide 0, bulge 1 over 0.22 s (back)
  wait (hold) s
  glide bulge 0 over 0.4 s (smooth)
