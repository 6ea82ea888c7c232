settings: times = 2
when it starts
  glide top 1 over 0.3 s (smooth)
  repeat (times):
    glide top 0, front 1 over 0.16 s (linear)
    glide front 0, low 1 over 0.16 s (linear)
    glide low 0, top 1 over 0.16 s (linear)
  glide top 0 over 0.4 s (smooth)
