settings: hold = 0.3
when it starts
  show the side view
  glide lurch 1 over 0.22 s (out)
  wait (hold) s
  glide lurch 0, back 1 over 0.3 s (smooth)
  glide back 0, sheepish 1 over 0.25 s (smooth)
  wait 0.2 s
  glide sheepish 0 over 0.3 s (smooth)
