settings: times = 5, beat = 0.3
when it starts
  show the front view
  glide left arm -10, right arm 10, left forearm -128, right forearm 128, left hand -14, right hand 14, head 4, sy 0.02 over 0.3 s (smooth)
  repeat (times):
    glide left arm 8, right arm -8, left forearm -219, right forearm 219, left hand 42, right hand -42, sy -0.03, sx 0.02, head -3, tail 8 over (beat*0.35) s (in)
    wait (beat*0.15) s
    glide left arm -10, right arm 10, left forearm -128, right forearm 128, left hand -14, right hand 14, sy 0.02, sx 0, head 5, tail -4 over (beat*0.5) s (out)
  glide left arm -6, right arm 6, left forearm -5, right forearm 5, left hand -8, right hand 8, head -1, sy 0, tail 0 over 0.36 s (smooth)
  glide left arm 0, right arm 0, left forearm 0, right forearm 0, left hand 0, right hand 0, head 0 over 0.18 s (smooth)
