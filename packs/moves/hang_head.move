settings: hold = 1
when it starts
  glide low 1 over 0.6 s (smooth)
  glide low 0, lower 1 over (hold) s (smooth)
  glide lower 0 over 0.55 s (smooth)
