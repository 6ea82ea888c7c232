settings: h = 540, leg = 0.33, swing = 24
when it starts
  show the side view
  sin wave on right arm · every 1 s · amp swing · offset 2 · phase -100
  sin wave on left arm · every 1 s · amp (-swing) · offset -15 · phase -100
  sin wave on right forearm · every 1 s · amp 13 · offset 17 · phase -130
  sin wave on left forearm · every 1 s · amp -13 · offset 17 · phase -130
  sin wave on right hand · every 1 s · amp 9 · phase -170
  sin wave on left hand · every 1 s · amp -9 · phase -170
  sin wave on torso · every 0.5 s · amp -1.2 · offset -3 · phase 20
  sin wave on head · every 0.5 s · amp -1.8 · offset 2 · phase -40
  sin wave on tail · every 0.5 s · amp 8 · phase -60
  sin wave on right ear · every 0.5 s · amp 5 · phase -60
  sin wave on left ear · every 0.5 s · amp 5 · phase -85
  forever:
    phase contact
    glide right leg 28, right shin -34, right foot 6, left leg 7, left shin -64, left foot 30, dy (h*leg*0.062) over 0.125 s (linear)
    phase down
    glide right leg 8, right shin -16, right foot 8, left leg 32, left shin -70, left foot 22, dy (h*leg*0.01) over 0.125 s (linear)
    phase passing
    glide right leg -8, right shin -7, right foot 15, left leg 37, left shin -39, left foot 14, dy (h*leg*0.02) over 0.125 s (linear)
    phase up
    glide right leg -20, right shin -5, right foot 25, left leg 25, left shin -5, left foot -20, dy (h*leg*0.076) over 0.125 s (linear)
    phase push
    glide right leg 7, right shin -64, right foot 30, left leg 28, left shin -34, left foot 6, dy (h*leg*0.062) over 0.125 s (linear)
    phase lift
    glide right leg 32, right shin -70, right foot 22, left leg 8, left shin -16, left foot 8, dy (h*leg*0.01) over 0.125 s (linear)
    phase swing
    glide right leg 37, right shin -39, right foot 14, left leg -8, left shin -7, left foot 15, dy (h*leg*0.02) over 0.125 s (linear)
    phase reach
    glide right leg 25, right shin -5, right foot -20, left leg -20, left shin -5, left foot 25, dy (h*leg*0.076) over 0.125 s (linear)
when it starts
  glide dy (-h*leg*0.008) over 0.035 s (out)
  glide dy (h*leg*0.062) over 0.09 s (in)
