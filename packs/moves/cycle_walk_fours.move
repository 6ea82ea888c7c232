settings: h = 540, leg = 0.33, wag = 12
when it starts
  show the side view
  sin wave on head · every 0.4 s · amp -3 · phase 20
  sin wave on tail · every 0.8 s · amp wag · offset 4 · phase -40
  sin wave on right ear · every 0.4 s · amp 5 · phase -40
  sin wave on left ear · every 0.4 s · amp 5 · phase -65
  forever:
    phase near_hind
    glide back right leg -6, back right shin 29, back right foot -25, front right leg 45, front right shin -65, front right foot 6, back left leg -24, back left shin 9, back left foot 13, front left leg 4, front left shin -18, front left foot 12, torso 2, dy (h*leg*0.032) over 0.1 s (linear)
    glide back right leg -4, back right shin 18, back right foot -12, front right leg 24, front right shin -9, front right foot -13, back left leg -41, back left shin 59, back left foot -40, front left leg 6, front left shin -29, front left foot 25, torso -2, dy (h*leg*0.032) over 0.1 s (linear)
    phase near_fore
    glide back right leg -11, back right shin 18, back right foot -5, front right leg 27, front right shin -29, front right foot 4, back left leg -18, back left shin 58, back left foot -42, front left leg -11, front left shin -9, front left foot 22, torso -2, dy (h*leg*0.032) over 0.1 s (linear)
    glide back right leg -27, back right shin 29, back right foot -4, front right leg 11, front right shin -18, front right foot 5, back left leg 11, back left shin 9, back left foot -22, front left leg 25, front left shin -74, front left foot 5, torso 2, dy (h*leg*0.032) over 0.1 s (linear)
    phase far_hind
    glide back right leg -24, back right shin 9, back right foot 13, front right leg 4, front right shin -18, front right foot 12, back left leg -6, back left shin 29, back left foot -25, front left leg 45, front left shin -65, front left foot 6, torso 2, dy (h*leg*0.032) over 0.1 s (linear)
    glide back right leg -41, back right shin 59, back right foot -40, front right leg 6, front right shin -29, front right foot 25, back left leg -4, back left shin 18, back left foot -12, front left leg 24, front left shin -9, front left foot -13, torso -2, dy (h*leg*0.032) over 0.1 s (linear)
    phase far_fore
    glide back right leg -18, back right shin 58, back right foot -42, front right leg -11, front right shin -9, front right foot 22, back left leg -11, back left shin 18, back left foot -5, front left leg 27, front left shin -29, front left foot 4, torso -2, dy (h*leg*0.032) over 0.1 s (linear)
    glide back right leg 11, back right shin 9, back right foot -22, front right leg 25, front right shin -74, front right foot 5, back left leg -27, back left shin 29, back left foot -4, front left leg 11, front left shin -18, front left foot 5, torso 2, dy (h*leg*0.032) over 0.1 s (linear)
