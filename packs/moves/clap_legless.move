settings: times = 5, beat = 0.26
when it starts
  show the front view
  glide left arm -16, right arm 16, left forearm 122, right forearm -122, left hand 70, right hand -70, head 4, sy 0.02 over 0.32 s (smooth)
  repeat (times):
    glide left arm 32, right arm -32, left forearm 92, right forearm -92, left hand 56, right hand -56, sy -0.025, sx 0.015, head 6 over (beat*0.4) s (in)
    glide left arm -12, right arm 12, left forearm 122, right forearm -122, left hand 70, right hand -70, sy 0.015, sx 0, head 3 over (beat*0.6) s (out)
  glide left arm -5, right arm 5, left forearm -5, right forearm 5, left hand -8, right hand 8, head -1, sy 0 over 0.36 s (smooth)
  glide left arm 0, right arm 0, left forearm 0, right forearm 0, left hand 0, right hand 0, head 0 over 0.18 s (smooth)
