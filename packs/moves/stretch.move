settings: hold = 0.7
when it starts
  show the front view
  glide curl 1 over 0.3 s (smooth)
  glide curl 0, tall 1 over 0.5 s (smooth)
  glide tall 0, taller 1 over (hold) s (smooth)
  glide taller 0, loose 1 over 0.4 s (smooth)
  glide loose 0 over 0.3 s (smooth)
