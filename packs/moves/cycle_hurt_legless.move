settings: knock = 44
when it starts
  show the side view
  phase hit
  glide dx (-knock*0.6), dy -26, rot 12, sx -0.1, sy 0.06, head 12, right arm 56, right forearm 24, left arm 80, left forearm 20 over 0.07 s (out)
  phase stagger
  glide dx (-knock), dy 0, rot 0, sx 0.14, sy -0.18, head -12, right arm 16, right forearm 80, left arm 34, left forearm 70 over 0.16 s (in)
  glide sx 0.05, sy -0.07, head -6 over 0.2 s (back)
  phase recover
  glide dx (-knock*0.2), sx -0.02, sy 0.03, head 3, right arm 4, right forearm 16, left arm 8, left forearm 14 over 0.2 s (smooth)
  glide dx 0, sx 0, sy 0, head 0, right arm 0, right forearm 0, left arm 0, left forearm 0 over 0.15 s (out)
