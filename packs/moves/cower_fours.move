settings: h = 540, leg = 0.33, shiver = 2
when it starts
  show the side view
  glide sy 0.07, sx -0.03, head 10, tail -14, left ear -10, right ear -10 over 0.12 s (out)
  glide dy (h*leg*0.281), sy -0.04, sx -0.04, head -15, tail 88, left ear 24, right ear 24 over 0.28 s (smooth)
  sin wave on dx · every 0.16 s · amp (shiver)
  sin wave on tail · every 0.2 s · amp (shiver)
  forever:
    wait 0.9 s
    glide head -2, left ear 10, right ear 10 over 0.6 s (smooth)
    wait 0.7 s
    glide head -15, left ear 24, right ear 24 over 0.2 s (out)
when it starts
  wait 0.12 s
  glide front left leg -44, front right leg -44, front left shin 88, front right shin 88, front left foot -44, front right foot -44, back left leg 44, back right leg 44, back left shin -88, back right shin -88, back left foot 44, back right foot 44 over 0.28 s (out)
