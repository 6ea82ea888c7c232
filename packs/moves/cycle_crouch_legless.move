settings: squash = 0.3, hold = 0
when it starts
  show the side view
  phase down
  glide sy 0.05, sx -0.03 over 0.08 s (out)
  glide sy (-squash*1.15), sx (squash*0.8), head -8, right arm 34, right forearm 60, left arm 50, left forearm 50 over 0.2 s (smooth)
  glide sy (-squash), sx (squash*0.65), head -3 over 0.14 s (smooth)
  phase low
  if (hold == 1):
    sin wave on sy · every 1.2 s · amp 0.012
    sin wave on head · every 1.2 s · amp -2
  else:
    wait 0.4 s
    phase up
    glide sy 0.07, sx -0.05, head 4, right arm -8, right forearm 4, left arm -6, left forearm 4 over 0.22 s (smooth)
    glide sy 0, sx 0, head 0, right arm 0, right forearm 0, left arm 0, left forearm 0 over 0.16 s (smooth)
