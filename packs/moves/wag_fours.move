settings: beat = 0.32, swing = 20
when it starts
  sin wave on tail · every (beat) s · amp (swing)
  sin wave on sx · every (beat) s · amp (swing*0.0004) · phase -90
  sin wave on sy · every (beat*2) s · amp 0.012
  sin wave on left ear · every (beat*2) s · amp 5 · phase -70
  sin wave on right ear · every (beat*2) s · amp -5 · phase -70
  glide head 5, tail -6 over 0.2 s (back)
  sin wave on head · every (beat*6) s · amp 5
