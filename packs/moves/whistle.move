settings: times = 2
when it starts
  glide fro 1, head 3 over 0.3 s (smooth)
  repeat (times):
    glide fro 0, to 1, head -3 over 0.4 s (smooth)
    glide to 0, fro 1, head 3 over 0.4 s (smooth)
  glide fro 0, head 0 over 0.35 s (smooth)
