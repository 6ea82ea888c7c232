settings: time = 0.6, stretch = 0.03
when it starts
  show the side view
  glide dy 0, torso 0, head 8, tail 12, left ear 8, right ear 8, sy (stretch), sx 0 over (time) s (smooth)
  glide head -5, tail -14, left ear -10, right ear -10, sy -0.015 over 0.16 s (smooth)
  glide head 0, tail 0, left ear 0, right ear 0, sy 0 over 0.3 s (back)
when it starts
  glide front left leg 0, front right leg 0, front left shin 0, front right shin 0, front left foot 0, front right foot 0, back left leg 0, back right leg 0, back left shin 0, back right shin 0, back left foot 0, back right foot 0 over (time) s (in)
