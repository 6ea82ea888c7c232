settings: lunge = 70
when it starts
  show the side view
  phase windup
  glide dx -16, sy -0.12, sx 0.09, torso 4, head 6, right arm -96, right forearm 20, left arm -50, left forearm 40 over 0.22 s (smooth)
  wait 0.06 s
  phase strike
  glide dx (lunge), dy -26, rot -13, sy 0.07, sx -0.04, torso 0, head 5, right arm 84, right forearm 6, left arm 112, left forearm 4 over 0.1 s (out)
  phase follow
  glide dx (lunge*1.15), dy 0, rot 0, sy -0.09, sx 0.07, head -7, right arm 52, right forearm 16, left arm 80, left forearm 10 over 0.14 s (in)
  phase recover
  glide dx (lunge*0.4), dy -18, sy 0.04, sx -0.03, head 3, right arm 16, right forearm 24, left arm 30, left forearm 20 over 0.14 s (out)
  glide dx 0, dy 0, sy -0.04, sx 0.03 over 0.12 s (in)
  glide sy 0, sx 0, head 0, right arm 0, right forearm 0, left arm 0, left forearm 0 over 0.1 s (out)
