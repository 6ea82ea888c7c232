settings: beat = 0.44, height = 110
when it starts
  glide squat 1 over 0.22 s (smooth)
  glide squat 0, down 1, dy (-height) over 0.3 s (out)
  forever:
    glide down 0, up 1, dy (14 - height) over (beat*0.6) s (smooth)
    glide up 0, down 1, dy (-height) over (beat*0.4) s (smooth)
