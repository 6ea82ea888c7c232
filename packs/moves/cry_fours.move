settings: times = 2, howl = 0.7
when it starts
  show the side view
  glide head -16, sy -0.04, tail 92, left ear 12, right ear 12 over 0.3 s (smooth)
  repeat (times):
    glide head -9, sy -0.01 over 0.08 s (out)
    glide head -16, sy -0.04 over 0.14 s (smooth)
  glide head 32, sy 0.03, tail 100, left ear -22, right ear -22 over 0.3 s (back)
  glide head 38, sy 0.04 over (howl) s (smooth)
  glide head -10, sy -0.03, left ear 10, right ear 10 over 0.4 s (smooth)
  glide head 0, sy 0, tail 0, left ear 0, right ear 0 over 0.35 s (smooth)
