settings: hold = 0.9
when it starts
  glide draw 1 over 0.25 s (smooth)
  glide draw 0, high 1 over 0.35 s (back)
  wait (hold) s
  glide high 0 over 0.45 s (smooth)
