settings: beat = 0.6, height = 70
when it starts
  show the side view
  glide one 1, dy (-height) over 0.4 s (smooth)
  forever:
    glide one 0, other 1, dy (8 - height), back left leg 10, back right leg -36 over (beat/2) s (smooth)
    glide other 0, one 1, dy (-height), back left leg -36, back right leg 10 over (beat/2) s (smooth)
