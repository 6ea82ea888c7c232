settings: hold = 0.8
when it starts
  glide draw 1 over 0.22 s (smooth)
  glide draw 0, thumb 1 over 0.2 s (back)
  wait (hold) s
  glide thumb 0 over 0.35 s (smooth)
