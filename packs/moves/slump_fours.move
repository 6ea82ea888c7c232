settings: droop = 24
when it starts
  show the side view
  glide head 8, sy 0.025, tail -6 over 0.35 s (smooth)
  glide head (-droop), sy -0.07, sx 0.02, tail 60, left ear 6, right ear 6 over 0.5 s (smooth)
  glide head (-droop*1.1), tail 104, left ear 22, right ear 22 over 0.4 s (out)
  forever:
    glide head (-droop), tail 98 over 1.4 s (smooth)
    glide head (-droop*0.7), sy -0.04 over 1 s (smooth)
    glide head (-droop*1.1), sy -0.07, tail 104 over 0.6 s (smooth)
