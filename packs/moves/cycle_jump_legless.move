settings: squash = 0.22, hold = 0, from = 0
when it starts
  show the side view
  if (from <= 0):
    phase crouch
    glide sy (-squash), sx (squash*0.75), head -6, right arm -44, right forearm 16, left arm -30, left forearm 14 over 0.16 s (out)
  if (from <= 1):
    phase rise
    glide sy (squash*0.6), sx (-squash*0.45), head 8, right arm -24, right forearm -6, left arm 124, left forearm 16 over 0.18 s (smooth)
  if (from <= 2):
    phase apex
    glide sy 0.02, sx -0.01, head 4, right arm -84, right forearm -24, left arm 104, left forearm 30 over 0.18 s (smooth)
  if (hold == 1):
    sin wave on left forearm · every 0.5 s · amp 10
    sin wave on right forearm · every 0.5 s · amp -10
  else:
    if (from <= 3):
      phase fall
      glide sy 0.07, sx -0.05, head -7, right arm -122, right forearm -16, left arm 128, left forearm 14 over 0.22 s (in)
    if (hold == 2):
      sin wave on left arm · every 0.4 s · amp 12
      sin wave on right arm · every 0.4 s · amp -12
    else:
      phase land
      glide sy (-squash), sx (squash*0.8), head -9, right arm -56, right forearm 10, left arm 60, left forearm 10 over 0.1 s (out)
      phase recover
      glide sy 0.05, sx -0.04, head 3, right arm 6, right forearm 8, left arm -4, left forearm 8 over 0.12 s (smooth)
      glide sy 0, sx 0, head 0, right arm 0, right forearm 0, left arm 0, left forearm 0 over 0.1 s (smooth)
