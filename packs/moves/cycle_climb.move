settings: pull = 7
when it starts
  show the side view
  sin wave on dy · every 0.6 s · amp pull · offset (-pull) · phase 60
  sin wave on torso · every 0.6 s · amp 2.5 · offset -2
  sin wave on head · every 0.6 s · amp 3 · offset 12 · phase -60
  sin wave on tail · every 0.6 s · amp 10 · offset 10 · phase -90
  forever:
    phase pull
    glide right leg 70, right shin -75, right foot 9, right arm 54, right forearm 92, left leg 67, left shin -107, left foot 18, left arm 66, left forearm 60 over 0.3 s (in)
    phase reach
    glide right leg 38, right shin -29, right foot -15, right arm 116, right forearm 12, left leg 96, left shin -105, left foot 17, left arm 34, left forearm 62 over 0.3 s (out)
    phase haul
    glide right leg 67, right shin -107, right foot 18, right arm 66, right forearm 60, left leg 70, left shin -75, left foot 9, left arm 54, left forearm 92 over 0.3 s (in)
    phase step
    glide right leg 96, right shin -105, right foot 17, right arm 34, right forearm 62, left leg 38, left shin -29, left foot -15, left arm 116, left forearm 12 over 0.3 s (out)
