settings: h = 540, leg = 0.33, seat = 3, breath = 4, droop = 20, seated = 0
when it starts
  show the side view
  if (not seated):
    glide dy (h*leg*0.441), torso -16, head -4, left arm 34, right arm 34, left forearm 20, right forearm 20 over 0.6 s (smooth)
  glide dy (h*leg - seat), torso 2, head 4, left arm 32, right arm 32, left forearm 44, right forearm 44, tail -20 over 0.35 s (in)
  glide torso -9, head (-droop), left arm 34, right arm 34, left forearm 50, right forearm 50, left hand -10, right hand -10, sy -0.02 over 0.7 s (smooth)
  forever:
    glide torso -5, head (-droop*0.6), left arm 30, right arm 30, sy 0.015 over (breath*0.55) s (smooth)
    glide torso -9, head (-droop), left arm 34, right arm 34, sy -0.02 over (breath*0.35) s (smooth)
    wait (breath*0.1) s
when it starts
  if (not seated):
    glide left leg 56, right leg 56, left shin -112, right shin -112, left foot 56, right foot 56 over 0.6 s (out)
  glide left leg 141, right leg 141, left shin -98, right shin -98, left foot -43, right foot -43 over 0.35 s (linear)
