settings: h = 540, leg = 0.33, breath = 4, droop = 24
when it starts
  show the side view
  glide dy (h*leg*0.531), head 8, tail 10 over 0.7 s (smooth)
  glide head (-droop), tail 40, left ear 14, right ear 14, sy -0.03 over 0.6 s (smooth)
  glide tail 70 over 0.4 s (smooth)
  forever:
    glide sy 0.005, head (-droop*0.8), tail 66 over (breath*0.55) s (smooth)
    glide sy -0.03, head (-droop), tail 70 over (breath*0.35) s (smooth)
    wait (breath*0.1) s
when it starts
  glide front left leg 62, front right leg 62, front left foot -62, front right foot -62, back left leg 62, back right leg 62, back left foot -62, back right foot -62 over 0.7 s (out)
