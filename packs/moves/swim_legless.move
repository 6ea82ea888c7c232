settings: beat = 1.2, height = 90
when it starts
  show the side view
  glide reach 1, dy (-height) over 0.5 s (smooth)
  forever:
    glide reach 0, pull 1, dy (-height - 16) over (beat*0.4) s (out)
    glide pull 0, reach 1, dy (-height) over (beat*0.6) s (smooth)
