settings: tilt = -16, pause = 0.6
when it starts
  show the front view
  glide sy -0.03, head (-tilt*0.2) over 0.16 s (smooth)
  glide sy 0.04, head (tilt), left ear 6, right ear 22, front left leg -44, front left shin -66, front left foot 10, tail -14 over 0.3 s (back)
  glide head (tilt*1.25), front left shin -74, right ear 27 over (pause) s (out)
  glide sy -0.02, head (tilt*0.2), left ear 0, right ear -4, front left leg 0, front left shin 0, front left foot 0, tail 4 over 0.32 s (smooth)
  glide sy 0, head 0, right ear 0, tail 0 over 0.24 s (smooth)
