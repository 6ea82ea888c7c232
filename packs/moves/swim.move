settings: beat = 1.3, height = 120
when it starts
  show the side view
  glide tuck 1, dy (-height) over 0.5 s (smooth)
  forever:
    glide tuck 0, long 1, dy (-height - 10) over (beat*0.3) s (out)
    wait (beat*0.1) s
    glide long 0, pull 1 over (beat*0.3) s (smooth)
    glide pull 0, tuck 1, dy (-height) over (beat*0.3) s (smooth)
