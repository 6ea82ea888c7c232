settings: h = 540, leg = 0.33, swing = 24
when it starts
  show the side view
  sin wave on right arm · every 1 s · amp swing · offset -2 · phase -100
  sin wave on left arm · every 1 s · amp (-swing) · offset -2 · phase -100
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
    glide right leg 27, right shin -34, right foot 7, left leg 10, left shin -66, left foot 29, dy (h*leg*0.06) over 0.125 s (linear)
    phase down
    glide right leg 9, right shin -18, right foot 9, left leg 32, left shin -70, left foot 22, dy (h*leg*0.012) over 0.125 s (linear)
    phase passing
    glide right leg -5, right shin -9, right foot 14, left leg 35, left shin -34, left foot 11, dy (h*leg*0.018) over 0.125 s (linear)
    phase up
    glide right leg -16, right shin -8, right foot 24, left leg 24, left shin -8, left foot -16, dy (h*leg*0.062) over 0.125 s (linear)
    phase push
    glide right leg 10, right shin -66, right foot 29, left leg 27, left shin -34, left foot 7, dy (h*leg*0.06) over 0.125 s (linear)
    phase lift
    glide right leg 32, right shin -70, right foot 22, left leg 9, left shin -18, left foot 9, dy (h*leg*0.012) over 0.125 s (linear)
    phase swing
    glide right leg 35, right shin -34, right foot 11, left leg -5, left shin -9, left foot 14, dy (h*leg*0.018) over 0.125 s (linear)
    phase reach
    glide right leg 24, right shin -8, right foot -16, left leg -16, left shin -8, left foot 24, dy (h*leg*0.062) over 0.125 s (linear)
