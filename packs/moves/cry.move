settings: times = 2, heave = 0.025
when it starts
  show the front view
  glide sy (heave), head 4, left arm -14, right arm 14, left forearm -50, right forearm 50 over 0.15 s (in)
  glide sy (-heave), head -5, torso -2, left arm -78, right arm 78, left forearm -112, right forearm 112, left hand -26, right hand 26, tail -14 over 0.3 s (out)
  repeat (times):
    glide sy 0, left arm -82, right arm 82, left hand -40, right hand 14 over 0.09 s (out)
    glide sy (-heave*0.5), left arm -80, right arm 80 over 0.08 s (smooth)
    glide sy (heave), head 4, torso 1.5, left arm -86, right arm 86, left hand -14, right hand 40 over 0.11 s (out)
    glide sy (-heave*1.4), head -6, torso -2, left arm -76, right arm 76, left hand -26, right hand 26 over 0.46 s (smooth)
  glide sy 0, head 0, left arm 0, right arm 0, left forearm 0, right forearm 0, torso 0, left hand 0, right hand 0, tail 0 over 0.55 s (smooth)
