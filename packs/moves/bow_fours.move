settings: pause = 0.6
when it starts
  show the side view
  glide head 9, sy 0.02, tail 8 over 0.25 s (smooth)
  glide torso -20, dy 39, head 4, sy 0, tail -6, left ear 8, right ear 8 over 0.45 s (smooth)
  repeat (round(pause/0.3)):
    glide tail 20, head 0 over 0.15 s (smooth)
    glide tail -6, head 2 over 0.15 s (smooth)
  glide torso 0, dy 0, head 7, tail 10, left ear -6, right ear -6 over 0.45 s (smooth)
  glide head 0, tail 0, left ear 0, right ear 0 over 0.25 s (smooth)
when it starts
  wait 0.25 s
  glide back left leg 45, back left shin -50, back left foot 25, back right leg 20, back right shin 0, back right foot 0, front left leg 76, front left shin 0, front left foot -56, front right leg 70, front right shin 0, front right foot -50 over 0.45 s (out)
  wait (round(pause/0.3)*0.3) s
  glide back left leg 0, back left shin 0, back left foot 0, back right leg 0, front left leg 0, front left foot 0, front right leg 0, front right foot 0 over 0.45 s (in)
