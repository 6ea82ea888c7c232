settings: times = 2
when it starts
  glide clutch 1 over 0.4 s (smooth)
  repeat (times):
    glide clutch 0, rock 1 over 0.4 s (smooth)
    glide rock 0, clutch 1 over 0.4 s (smooth)
  glide clutch 0 over 0.5 s (smooth)
