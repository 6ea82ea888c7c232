settings: h = 540, leg = 0.33, wag = 12
when it starts
  show the side view
  sin wave on head · every 0.4 s · amp -3 · phase 20
  sin wave on tail · every 0.8 s · amp wag · offset 4 · phase -40
  sin wave on right ear · every 0.4 s · amp 5 · phase -40
  sin wave on left ear · every 0.4 s · amp 5 · phase -65
  forever:
    phase near_hind
    glide back right leg -7, back right shin 32, back right foot -27, front right leg 46, front right shin -66, front right foot 6, back left leg -19, back left shin 0, back left foot 17, front left leg 2, front left shin -15, front left foot 11, torso 2, dy (h*leg*0.032) over 0.1 s (linear)
    glide back right leg -1, back right shin 14, back right foot -11, front right leg 19, front right shin 0, front right foot -17, back left leg -41, back left shin 60, back left foot -41, front left leg 7, front left shin -31, front left foot 26, torso -2, dy (h*leg*0.032) over 0.1 s (linear)
    phase near_fore
    glide back right leg -8, back right shin 14, back right foot -4, front right leg 26, front right shin -27, front right foot 3, back left leg -18, back left shin 58, back left foot -42, front left leg -9, front left shin -14, front left foot 25, torso -2, dy (h*leg*0.032) over 0.1 s (linear)
    glide back right leg -29, back right shin 32, back right foot -5, front right leg 12, front right shin -21, front right foot 7, back left leg 15, back left shin 0, back left foot -17, front left leg 25, front left shin -73, front left foot 4, torso 2, dy (h*leg*0.032) over 0.1 s (linear)
    phase far_hind
    glide back right leg -27, back right shin 15, back right foot 10, front right leg 5, front right shin -21, front right foot 14, back left leg -5, back left shin 28, back left foot -25, front left leg 45, front left shin -64, front left foot 5, torso 2, dy (h*leg*0.032) over 0.1 s (linear)
    glide back right leg -40, back right shin 58, back right foot -40, front right leg 5, front right shin -27, front right foot 24, back left leg -5, back left shin 21, back left foot -14, front left leg 26, front left shin -14, front left foot -10, torso -2, dy (h*leg*0.032) over 0.1 s (linear)
    phase far_fore
    glide back right leg -17, back right shin 56, back right foot -41, front right leg -15, front right shin 0, front right foot 17, back left leg -12, back left shin 21, back left foot -7, front left leg 28, front left shin -31, front left foot 5, torso -2, dy (h*leg*0.032) over 0.1 s (linear)
    glide back right leg 8, back right shin 15, back right foot -25, front right leg 25, front right shin -75, front right foot 6, back left leg -26, back left shin 28, back left foot -4, front left leg 9, front left shin -15, front left foot 4, torso 2, dy (h*leg*0.032) over 0.1 s (linear)
