when it starts
  glide scarf 30, left ear -15, front left leg 20 over 1 s (linear)
