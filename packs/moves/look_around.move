settings: lean = 13, pause = 0.4
when it starts
  show the front view
  glide torso (-lean*0.15), right arm 12, right forearm 40 over 0.15 s (in)
  glide torso (lean), right arm 108, right forearm 56, right hand 78, left arm -40, left forearm 88, dx (-lean*0.2), tail 14 over 0.4 s (out)
  glide torso (lean*1.15), sy 0.02 over (pause) s (smooth)
  glide torso (-lean), right arm 104, right forearm 54, sy 0, dx (lean*0.2), tail -14 over 0.5 s (smooth)
  glide torso (-lean*1.15), sy 0.02 over (pause) s (smooth)
  glide torso 0, right arm 0, right forearm 0, right hand 0, left arm 0, left forearm 0, dx 0, tail 0, sy 0 over 0.5 s (smooth)
when it starts
  glide head (lean*0.5) over 0.3 s (smooth)
  wait (pause + 0.1) s
  glide head (-lean*0.5) over 0.35 s (smooth)
  wait (pause + 0.2) s
  glide head 0 over 0.4 s (smooth)
