settings: turns = 2
when it starts
  glide wind 1 over 0.25 s (smooth)
  glide wind 0, out 1, round 0.25 over 0.16 s (in)
  glide round (turns - 0.25) over (turns*0.42 - 0.21) s (linear)
  glide round (turns) over 0.22 s (out)
  set round 0
  wait 0.15 s
  glide out 0 over 0.35 s (smooth)
