settings: hold = 1.2
when it starts
  show the side view
  glide swoon 1 over 0.45 s (smooth)
  wait 0.2 s
  glide swoon 0, flat 1 over 0.42 s (in)
  glide flat 0, bump 1 over 0.1 s (out)
  glide bump 0, flat 1 over 0.12 s (in)
  wait (hold) s
  glide flat 0, sit 1 over 0.5 s (smooth)
  glide sit 0, squat 1 over 0.35 s (smooth)
  glide squat 0 over 0.4 s (smooth)
