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
    glide back left leg -39, back left shin 59, back left foot -27, back right leg -13, back right shin 48, back right foot -42, front left leg 77, front left shin -113, front left foot -11, front right leg 34, front right shin -111, front right foot -5, torso 7, dy (h*leg*0.07) over 0.05 s (linear)
    glide back left leg -50, back left shin 34, back left foot 5, back right leg -41, back right shin 55, back right foot -25, front left leg 78, front left shin -75, front left foot -4, front right leg 64, front right shin -102, front right foot -13, torso 11, dy (h*leg*0.02) over 0.05 s (linear)
    glide back left leg -72, back left shin 34, back left foot -27, back right leg -31, back right shin 0, back right foot 21, front left leg 56, front left shin -23, front left foot -3, front right leg 75, front right shin -71, front right foot -4, torso 10, dy (-h*leg*0.02) over 0.05 s (linear)
    phase stretch
    glide back left leg -57, back left shin 0, back left foot -30, back right leg -41, back right shin 0, back right foot -16, front left leg 38, front left shin 0, front left foot -14, front right leg 54, front right shin -6, front right foot -10, torso 2, dy (-h*leg*0.12) over 0.05 s (linear)
    glide back left leg -80, back left shin 62, back left foot -56, back right leg -67, back right shin 30, back right foot -42, front left leg 33, front left shin -11, front left foot -16, front right leg 78, front right shin -48, front right foot 2, torso -6, dy (h*leg*0.02) over 0.05 s (linear)
    phase contact
    glide back left leg -76, back left shin 101, back left foot -66, back right leg -80, back right shin 65, back right foot -56, front left leg 43, front left shin -63, front left foot 29, front right leg 54, front right shin -45, front right foot 0, torso -9, dy (h*leg*0.07) over 0.05 s (linear)
    glide back left leg -35, back left shin 100, back left foot -70, back right leg -69, back right shin 94, back right foot -65, front left leg 15, front left shin -44, front left foot 39, front right leg 40, front right shin -56, front right foot 26, torso -10, dy (h*leg*0.03) over 0.05 s (linear)
    glide back left leg 0, back left shin 75, back left foot -57, back right leg -39, back right shin 101, back right foot -71, front left leg -4, front left shin -54, front left foot 4, front right leg -2, front right shin -18, front right foot 26, torso -6, dy 0 over 0.05 s (linear)
    phase gather
    glide back left leg 18, back left shin 26, back left foot -31, back right leg -3, back right shin 69, back right foot -53, front left leg 3, front left shin -74, front left foot -13, front right leg -24, front right shin -15, front right foot -20, torso -1, dy (-h*leg*0.08) over 0.05 s (linear)
    glide back left leg 3, back left shin 20, back left foot -26, back right leg 0, back right shin 63, back right foot -54, front left leg 38, front left shin -110, front left foot -6, front right leg 1, front right shin -85, front right foot -4, torso 3, dy (h*leg*0.03) over 0.05 s (linear)
