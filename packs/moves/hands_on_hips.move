settings: breath = 3.6
when it starts
  show the front view
  glide open 1 over 0.16 s (smooth)
  glide open 0, plant 1 over 0.26 s (back)
  forever:
    glide plant 0, swell 1 over (breath/2) s (smooth)
    glide swell 0, plant 1 over (breath/2) s (smooth)
