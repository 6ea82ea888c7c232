settings: sink = 0.16
when it starts
  show the side view
  glide sy 0.04, sx -0.02, left arm 10, right arm 10 over 0.25 s (smooth)
  glide sy (-sink*1.25), sx (sink*0.9), torso 2, head -6, left arm 26, right arm 26, left forearm 30, right forearm 30 over 0.3 s (in)
  glide sy (-sink), sx (sink*0.7), torso 5, head -2, left arm 2, right arm 2, left forearm 66, right forearm 66 over 0.45 s (back)
  sin wave on sy · every 4 s · amp 0.012
  sin wave on head · every 4 s · amp 2 · phase 180
