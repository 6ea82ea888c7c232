# A sniff of the air, then a gleeful rubbing of the paws.
settings: rubs = 4
when it starts
  show the side view
  phase sniff
  glide torso 7, head 14, tail -12, left ear 14, right ear 14 over 0.25 s (back)
  wait 0.25 s
  phase hunch
  glide torso -13, head 6, tail 14, left ear -12, right ear 18, sy -0.04, right arm 42, right forearm 72, left arm 12, left forearm 96 over 0.25 s (back)
  phase rub
  repeat (rubs):
    glide right arm 54, right forearm 54, left arm 4, left forearm 108, head 9, tail 4 over 0.11 s
    glide right arm 38, right forearm 78, left arm 18, left forearm 86, head 4, tail 16 over 0.11 s
  glide torso 0, head 0, tail 0, left ear 0, right ear 0, sy 0, right arm 0, right forearm 0, left arm 0, left forearm 0 over 0.25 s
