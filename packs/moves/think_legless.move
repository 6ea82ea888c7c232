settings: tilt = 9, taps = 4
when it starts
  show the front view
  glide right arm 12, right forearm 40, head (-tilt*0.3) over 0.15 s (in)
  glide right arm 88, right forearm 66, right hand 26, left arm -16, left forearm 62, head (tilt), torso (tilt*0.3) over 0.35 s (out)
  repeat (taps):
    glide right forearm 74, right hand 40, right claw 24 over 0.14 s (smooth)
    glide right forearm 66, right hand 22, right claw 0 over 0.16 s (smooth)
  glide right arm -3, right forearm 8, right hand 0, left arm 0, left forearm 0, head -2, torso 0 over 0.42 s (smooth)
  glide right arm 0, right forearm 0, head 0 over 0.2 s (smooth)
