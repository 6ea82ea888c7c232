settings: tilt = 9, taps = 4
when it starts
  show the front view
  glide right arm -24, right forearm -146, right hand -14, left arm -6, left forearm 98, left hand 10 over 0.45 s (smooth)
  wait 0.1 s
  repeat (taps):
    glide right hand -32, right forearm -143 over 0.18 s (smooth)
    glide right hand -12, right forearm -147 over 0.12 s (in)
  glide right arm 3, right forearm -6, right hand 6, left arm -2, left forearm 4, left hand 0 over 0.42 s (smooth)
  glide right arm 0, right forearm 0, right hand 0, left arm 0, left forearm 0 over 0.2 s (smooth)
when it starts
  glide head (-tilt*0.3) over 0.2 s (smooth)
  glide head (tilt), torso (-tilt*0.25), tail 10 over 0.45 s (smooth)
  glide head (tilt*1.4), torso (-tilt*0.35), tail -6 over (taps*0.3) s (smooth)
  glide head 0, torso 0, tail 0 over 0.45 s (back)
