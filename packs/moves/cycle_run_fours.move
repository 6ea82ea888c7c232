settings: h = 540, leg = 0.33, wag = 14
when it starts
  show the side view
  sin wave on head · every 0.5 s · amp -7 · offset -2 · phase -30
  sin wave on sx · every 0.5 s · amp 0.04 · offset 0.01 · phase -54
  sin wave on tail · every 0.5 s · amp wag · offset 26 · phase -130
  sin wave on right ear · every 0.5 s · amp -14 · offset -4 · phase -130
  sin wave on left ear · every 0.5 s · amp -14 · offset -4 · phase -155
  forever:
    phase push
    glide back left leg -36, back left shin 54, back left foot -24, back right leg -13, back right shin 50, back right foot -43, front left leg 78, front left shin -112, front left foot -12, front right leg 36, front right shin -114, front right foot -3, torso 6, dy (h*leg*0.05) over 0.05 s (linear)
    glide back left leg -40, back left shin 19, back left foot 12, back right leg -40, back right shin 57, back right foot -26, front left leg 80, front left shin -75, front left foot -4, front right leg 70, front right shin -107, front right foot -12, torso 9, dy (h*leg*0.02) over 0.05 s (linear)
    glide back left leg -81, back left shin 50, back left foot -26, back right leg -40, back right shin 20, back right foot 11, front left leg 55, front left shin -19, front left foot -5, front right leg 80, front right shin -75, front right foot -4, torso 9, dy (-h*leg*0.02) over 0.05 s (linear)
    phase stretch
    glide back left leg -56, back left shin 0, back left foot -31, back right leg -43, back right shin 0, back right foot -7, front left leg 38, front left shin 0, front left foot -14, front right leg 57, front right shin -11, front right foot -8, torso 2, dy (-h*leg*0.06) over 0.05 s (linear)
    glide back left leg -81, back left shin 64, back left foot -57, back right leg -64, back right shin 25, back right foot -40, front left leg 38, front left shin -21, front left foot -11, front right leg 76, front right shin -46, front right foot 2, torso -6, dy (h*leg*0.02) over 0.05 s (linear)
    phase contact
    glide back left leg -77, back left shin 103, back left foot -67, back right leg -77, back right shin 62, back right foot -56, front left leg 45, front left shin -67, front left foot 31, front right leg 51, front right shin -39, front right foot -3, torso -9, dy (h*leg*0.06) over 0.05 s (linear)
    glide back left leg -36, back left shin 103, back left foot -72, back right leg -66, back right shin 91, back right foot -65, front left leg 17, front left shin -50, front left foot 43, front right leg 37, front right shin -50, front right foot 23, torso -10, dy (h*leg*0.02) over 0.05 s (linear)
    glide back left leg 0, back left shin 77, back left foot -59, back right leg -38, back right shin 99, back right foot -70, front left leg 2, front left shin -73, front left foot 27, front right leg -10, front right shin 0, front right foot 16, torso -6, dy (-h*leg*0.01) over 0.05 s (linear)
    phase gather
    glide back left leg 17, back left shin 26, back left foot -30, back right leg -3, back right shin 69, back right foot -53, front left leg 3, front left shin -75, front left foot -12, front right leg -10, front right shin -47, front right foot 8, torso -1, dy (-h*leg*0.035) over 0.05 s (linear)
    glide back left leg 5, back left shin 16, back left foot -24, back right leg -1, back right shin 65, back right foot -55, front left leg 38, front left shin -109, front left foot -7, front right leg 1, front right shin -86, front right foot -3, torso 3, dy (h*leg*0.03) over 0.05 s (linear)
