settings: beat = 0.4, swing = 20
when it starts
  sin wave on torso · every (beat) s · amp (swing*0.2)
  sin wave on left arm · every (beat) s · amp (swing*0.35) · phase -50
  sin wave on right arm · every (beat) s · amp (swing*0.35) · phase -50
  sin wave on left hand · every (beat) s · amp (swing*0.7) · phase -100
  sin wave on right hand · every (beat) s · amp (swing*0.7) · phase -100
  sin wave on tail · every (beat) s · amp (swing) · phase -90
  abssin wave on dy · every (beat) s · amp -5
  glide right arm 16, right forearm 26, left arm -16, left forearm 4, head 3 over 0.2 s (smooth)
  sin wave on head · every (beat*4) s · amp 4
