settings: time = 0.45, stretch = 0.06
when it starts
  show the side view
  glide sy -0.22, sx 0.14, torso -6, head -4, left arm 24, right arm 24, left forearm 40, right forearm 40 over (time*0.6) s (smooth)
  glide sy (stretch), sx (-stretch*0.5), torso 3, head 6, left arm -8, right arm -8, left forearm 6, right forearm 6 over (time) s (smooth)
  glide sy 0, sx 0, torso 0, head 0, left arm 0, right arm 0, left forearm 0, right forearm 0 over 0.35 s (back)
