settings: breath = 4, droop = 15
when it starts
  show the side view
  glide sy 0.04, head 10, left arm 12, right arm 12 over 0.5 s (smooth)
  glide sy -0.2, sx 0.13, torso -6, head (-droop), left arm 8, right arm 8, left forearm 58, right forearm 58, left hand -10, right hand -10 over 0.9 s (smooth)
  forever:
    glide sy -0.15, sx 0.11, torso -2, head (-droop*0.5) over (breath*0.55) s (smooth)
    glide sy -0.2, sx 0.13, torso -6, head (-droop) over (breath*0.35) s (smooth)
    wait (breath*0.1) s
