settings: breath = 3.6
when it starts
  show the side view
  glide dip 1 over 0.16 s (smooth)
  glide dip 0, proud 1 over 0.28 s (back)
  forever:
    glide proud 0, swell 1 over (breath/2) s (smooth)
    glide swell 0, proud 1 over (breath/2) s (smooth)
