settings: h = 540, leg = 0.33, shiver = 1.5
when it starts
  show the side view
  glide sy 0.06, sx -0.03, torso 6, head 8, left arm 20, right arm 20, left forearm 50, right forearm 50 over 0.12 s (out)
  glide dy (h*leg*0.191), sy -0.07, sx 0.03, torso -12, head -8, right arm 42, right forearm 112, right hand 20, left arm 74, left forearm 82, left hand 20, tail 30 over 0.28 s (smooth)
  sin wave on dx · every 0.16 s · amp (shiver)
  sin wave on head · every 0.2 s · amp (shiver*0.6)
  sin wave on right hand · every 0.16 s · amp (shiver*3)
  sin wave on left hand · every 0.2 s · amp (shiver*3)
  forever:
    wait 0.9 s
    glide head 5, torso -8, right forearm 100 over 0.6 s (smooth)
    wait 0.7 s
    glide head -8, torso -12, right forearm 112 over 0.2 s (out)
when it starts
  wait 0.12 s
  glide left leg 36, right leg 36, left shin -72, right shin -72, left foot 36, right foot 36 over 0.28 s (out)
