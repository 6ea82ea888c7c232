settings: chin = 2
when it starts
  show the side view
  glide head -5, tail -8 over 0.15 s (smooth)
  glide torso 35, dy 46, head (chin - 39), tail 0, left ear -6, right ear -6 over 0.45 s (smooth)
  glide head (chin - 33), left ear 0, right ear 0 over 0.35 s (back)
  sin wave on tail · every 1.5 s · amp 8
  sin wave on sy · every 3 s · amp 0.01
  sin wave on head · every 3 s · amp 1.5
when it starts
  wait 0.15 s
  glide back left leg 25, back left shin -120, back left foot 60, back right leg 35, back right shin -140, back right foot 70, front left leg -35, front left shin 0, front left foot 0, front right leg -55, front right shin 40, front right foot -20 over 0.45 s (out)
