settings: h = 540, leg = 0.33, swing = 46, lean = 12
when it starts
  show the side view
  sin wave on right arm · every 0.64 s · amp swing · offset -6 · phase -60
  sin wave on left arm · every 0.64 s · amp (-swing) · offset -22 · phase -60
  sin wave on right forearm · every 0.64 s · amp 16 · offset 72 · phase -90
  sin wave on left forearm · every 0.64 s · amp -16 · offset 72 · phase -90
  sin wave on right hand · every 0.64 s · amp 10 · phase -130
  sin wave on left hand · every 0.64 s · amp -10 · phase -130
  sin wave on torso · every 0.32 s · amp -2 · offset (-lean)
  sin wave on head · every 0.32 s · amp -2.5 · offset (lean*0.7) · phase -60
  sin wave on sy · every 0.32 s · amp -0.02
  sin wave on tail · every 0.32 s · amp 12 · offset 8 · phase -80
  sin wave on right ear · every 0.32 s · amp 9 · offset 14 · phase -80
  sin wave on left ear · every 0.32 s · amp 9 · offset 14 · phase -105
  forever:
    phase contact
    glide right leg 26, right shin -54, right foot 28, left leg 43, left shin -130, left foot 25, dy (h*leg*0.102) over 0.08 s (linear)
    phase down
    glide right leg 5.5, right shin -31, right foot 25.5, left leg 66.5, left shin -117, left foot 13.5, dy (h*leg*0.058) over 0.04 s (linear)
    glide right leg -15, right shin -8, right foot 23, left leg 90, left shin -104, left foot 2, dy (h*leg*0.055) over 0.04 s (linear)
    phase push
    glide right leg -15, right shin -56, right foot 25, left leg 45, left shin -20, left foot -11, dy (-h*leg*0.07) over 0.08 s (linear)
    phase flight
    glide right leg -13, right shin -89, right foot 14, left leg 24, left shin -16, left foot -8, dy (h*leg*0.038) over 0.08 s (linear)
    phase trail
    glide right leg 43, right shin -130, right foot 25, left leg 26, left shin -54, left foot 28, dy (h*leg*0.102) over 0.08 s (linear)
    phase fold
    glide right leg 66.5, right shin -117, right foot 13.5, left leg 5.5, left shin -31, left foot 25.5, dy (h*leg*0.058) over 0.04 s (linear)
    glide right leg 90, right shin -104, right foot 2, left leg -15, left shin -8, left foot 23, dy (h*leg*0.055) over 0.04 s (linear)
    phase drive
    glide right leg 45, right shin -20, right foot -11, left leg -15, left shin -56, left foot 25, dy (-h*leg*0.07) over 0.08 s (linear)
    phase reach
    glide right leg 24, right shin -16, right foot -8, left leg -13, left shin -89, left foot 14, dy (h*leg*0.038) over 0.08 s (linear)
when it starts
  glide dy (-h*leg*0.035) over 0.025 s (out)
  glide dy (h*leg*0.102) over 0.055 s (in)
