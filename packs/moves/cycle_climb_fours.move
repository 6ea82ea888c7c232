settings: slope = 68, pull = 8
when it starts
  show the side view
  sin wave on torso · every 0.5 s · amp 1.5 · offset slope
  sin wave on dy · every 0.5 s · amp pull · offset -62 · phase 60
  sin wave on head · every 0.5 s · amp 3 · offset (-slope*0.45) · phase -60
  sin wave on tail · every 1 s · amp 12 · offset (-slope*0.3) · phase -90
  sin wave on right ear · every 0.5 s · amp 5 · phase -90
  sin wave on left ear · every 0.5 s · amp 5 · phase -115
  forever:
    phase pull
    glide front right leg 40, front right shin -73, front right foot 33, back left leg -33, back left shin 73, back left foot -40, front left leg 72, front left shin -115, front left foot 13, back right leg -42, back right shin 115, back right foot -103 over 0.25 s (in)
    phase reach
    glide front right leg 0, front right shin -53, front right foot 43, back left leg -53, back left shin 53, back left foot -10, front left leg 51, front left shin -39, front left foot -2, back right leg 13, back right shin 39, back right foot -42 over 0.25 s (out)
    phase haul
    glide front right leg 72, front right shin -115, front right foot 13, back left leg -42, back left shin 115, back left foot -103, front left leg 40, front left shin -73, front left foot 33, back right leg -33, back right shin 73, back right foot -40 over 0.25 s (in)
    phase step
    glide front right leg 51, front right shin -39, front right foot -2, back left leg 13, back left shin 39, back left foot -42, front left leg 0, front left shin -53, front left foot 43, back right leg -53, back right shin 53, back right foot -10 over 0.25 s (out)
