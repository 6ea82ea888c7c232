when it starts
  abssin wave on dy · every 1.5 s · amp -2.5
  sin wave on sy · every 3 s · amp 0.006
  sin wave on rot · every 15 s · amp 1
  sin wave on torso · every 15 s · amp 1.5
  sin wave on head · every 5 s · amp -2 · phase 40
when it starts
  forever:
    wait 0.6 s
    glide right forearm 12, right arm 2 over 0.25 s (smooth)
    repeat (3):
      glide right hand 16, right claw 14, tail 5 over 0.1 s (smooth)
      glide right hand 0, right claw 0, tail 0 over 0.15 s (smooth)
    glide right forearm 0, right arm 0 over 0.4 s (smooth)
    wait 1 s
    glide head 4, left arm -4, left forearm 8, left hand -12 over 0.25 s (out)
    wait 1.25 s
    glide head 0, left arm 0, left forearm 0, left hand 0 over 0.5 s (smooth)
