settings: breath = 3.6
when it starts
  glide open 1 over 0.16 s (smooth)
  glide open 0, fold 1 over 0.3 s (back)
  forever:
    glide fold 0, swell 1 over (breath/2) s (smooth)
    glide swell 0, fold 1 over (breath/2) s (smooth)
