settings: times = 5, beat = 0.26
when it starts
  show the front view
  glide left arm -52, right arm 52, left forearm 122, right forearm -122, left hand 84, right hand -84, head 4, sy 0.015 over 0.32 s (smooth)
  repeat (times):
    glide left arm -8, right arm 8, left forearm 124, right forearm -124, left hand 58, right hand -58, sy -0.012, head 6, tail 8 over (beat*0.4) s (in)
    glide left arm -50, right arm 50, left forearm 124, right forearm -124, left hand 86, right hand -86, sy 0.012, head 3, tail -4 over (beat*0.6) s (out)
  glide left arm -6, right arm 6, left forearm -5, right forearm 5, left hand -8, right hand 8, head -1, sy 0, tail 0 over 0.36 s (smooth)
  glide left arm 0, right arm 0, left forearm 0, right forearm 0, left hand 0, right hand 0, head 0 over 0.18 s (smooth)
