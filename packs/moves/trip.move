settings: hold = 0.3
when it starts
  show the side view
  glide catch 1 over 0.12 s (out)
  glide catch 0, lurch 1 over 0.18 s (out)
  glide lurch 0, save 1 over 0.2 s (smooth)
  wait (hold) s
  glide save 0, sheepish 1 over 0.4 s (smooth)
  wait 0.2 s
  glide sheepish 0 over 0.3 s (smooth)
