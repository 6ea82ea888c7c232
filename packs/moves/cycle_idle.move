settings: h = 540, leg = 0.33
when it starts
  show the side view
  sin wave on torso · every 1.6 s · amp -1.5 · offset -2 · phase -110
  sin wave on head · every 1.6 s · amp -2.5 · offset 2 · phase -160
  sin wave on right arm · every 1.6 s · amp 3 · offset -4 · phase -130
  sin wave on left arm · every 1.6 s · amp 3 · offset 9 · phase -150
  sin wave on right forearm · every 1.6 s · amp 5 · offset 18 · phase -170
  sin wave on left forearm · every 1.6 s · amp 5 · offset 22 · phase -190
  sin wave on right hand · every 1.6 s · amp 5 · phase -210
  sin wave on tail · every 1.6 s · amp 7 · phase -170
  sin wave on right ear · every 1.6 s · amp 3 · phase -170
  sin wave on left ear · every 1.6 s · amp 3 · phase -195
  forever:
    phase sink
    glide right leg 15, right shin -36, right foot 21, left leg 21, left shin -36, left foot 15, dy (h*leg*0.05) over 0.8 s (smooth)
    phase rise
    glide right leg 6, right shin -17, right foot 11, left leg 11, left shin -17, left foot 6, dy (h*leg*0.012) over 0.8 s (smooth)
