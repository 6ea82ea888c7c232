settings: hold = 0.9
when it starts
  glide draw 1 over 0.14 s (smooth)
  glide draw 0, palm 1 over 0.18 s (back)
  wait (hold) s
  glide palm 0 over 0.35 s (smooth)
