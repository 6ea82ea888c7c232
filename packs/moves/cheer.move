settings: height = 60, times = 2
when it starts
  show the front view
  glide sy -0.1, sx 0.06, left arm -10, right arm 10, left forearm -115, right forearm 115, left hand -15, right hand 15, head -3 over 0.26 s (smooth)
  repeat (times):
    glide dy (-height), sy 0.05, sx -0.03, left arm -104, right arm 104, left forearm -14, right forearm 14, left hand 0, right hand 0, left leg (-height/4), right leg (height/4), left shin (-(-height/6)), right shin (-height/6), head 5, tail 20 over 0.24 s (out)
    glide dy 0, sy 0.02, sx 0, left arm -100, right arm 100, left forearm -24, right forearm 24, left leg 0, right leg 0, left shin 0, right shin 0 over 0.19 s (in)
    glide sy -0.08, sx 0.05, left arm -62, right arm 62, left forearm -72, right forearm 72, left hand -12, right hand 12, head -3, tail -6 over 0.13 s (out)
  glide sy 0.03, sx -0.01, left arm -102, right arm 102, left forearm -18, right forearm 18, left hand 6, right hand -6, head 6, tail 12 over 0.28 s (back)
  wait 0.2 s
  glide sy -0.015, sx 0, left arm -2, right arm 2, left forearm -14, right forearm 14, left hand -12, right hand 12, head 0, tail 0 over 0.34 s (smooth)
  glide sy 0, left arm 0, right arm 0, left forearm 0, right forearm 0, left hand 0, right hand 0 over 0.16 s (smooth)
