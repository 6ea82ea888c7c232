settings: tilt = 0, stretch = 0
when it starts
  glide head (tilt), sy (stretch) over 0.2 s (smooth)
  forever:
    wait 1 s
