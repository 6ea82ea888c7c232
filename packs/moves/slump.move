settings: h = 540, leg = 0.33, droop = 16
when it starts
  show the side view
  glide torso 3, head 7, sy 0.025 over 0.35 s (smooth)
  glide torso (-droop), head (-droop*0.5), left arm (droop*0.3), right arm (droop*0.3), left forearm 10, right forearm 10, left leg 9, right leg 9, left shin -18, right shin -18, left foot 9, right foot 9, dy (h*leg*0.012), sy -0.03, tail 30 over 0.5 s (smooth)
  glide head (-droop*1.2), left arm (droop*1.3), right arm (droop*1.3), left forearm 4, right forearm 4 over 0.3 s (out)
  glide head (-droop), left arm (droop), right arm (droop), left forearm 2, right forearm 2 over 0.4 s (smooth)
  forever:
    wait 1.4 s
    glide torso (-droop*0.75), head (-droop*0.7), left arm (droop*0.7), right arm (droop*0.7), sy -0.005 over 1 s (smooth)
    glide torso (-droop), head (-droop), left arm (droop), right arm (droop), sy -0.03 over 0.6 s (smooth)
