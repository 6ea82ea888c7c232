settings: tilt = 17, pause = 0.6
when it starts
  show the front view
  glide head (-tilt*0.2) over 0.12 s (smooth)
  glide head (tilt), left ear -16, right ear -8, tail -8 over 0.3 s (back)
  glide head (tilt*1.15), tail -24 over (pause) s (smooth)
  glide head (-tilt), left ear 8, right ear 16 over 0.35 s (back)
  glide head (-tilt*1.15), tail 2 over (pause) s (smooth)
  glide head 0, left ear 0, right ear 0, tail 0 over 0.35 s (smooth)
