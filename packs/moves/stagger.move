settings: times = 2
when it starts
  glide reel 1, head 7 over 0.3 s (smooth)
  repeat (times):
    glide reel 0, lurch 1, head -7 over 0.42 s (smooth)
    glide lurch 0, reel 1, head 7 over 0.42 s (smooth)
  glide reel 0, head 0 over 0.45 s (smooth)
