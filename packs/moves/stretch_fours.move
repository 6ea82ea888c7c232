settings: hold = 0.7
when it starts
  show the side view
  glide low 1 over 0.55 s (smooth)
  glide low 0, lower 1 over (hold) s (smooth)
  glide lower 0, tall 1 over 0.5 s (smooth)
  glide tall 0 over 0.35 s (smooth)
