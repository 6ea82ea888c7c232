settings: energy = 1
when it starts
  forever:
    glide right arm (8*energy), right forearm (72*energy), right hand (16*energy), torso (-1.5*energy) over 0.35 s (back)
    glide right forearm (56*energy), right hand (-4*energy) over 0.2 s (smooth)
    glide right forearm (76*energy), right hand (18*energy) over 0.25 s (smooth)
    wait 0.3 s
    glide right arm (2*energy), right forearm (22*energy), right hand 0, torso (1.2*energy) over 0.5 s (smooth)
    wait 0.6 s
    glide right arm (12*energy), right forearm (54*energy), right hand (22*energy), torso (-1*energy) over 0.35 s (back)
    glide right forearm (42*energy), right hand (6*energy) over 0.25 s (smooth)
    wait 0.3 s
    glide right arm 0, right forearm (12*energy), right hand 0, torso 0 over 0.5 s (smooth)
    wait 0.4 s
when it starts
  forever:
    glide left arm (-2*energy), left forearm (-6*energy), left hand 0 over 0.5 s (smooth)
    wait 0.7 s
    glide left arm (-9*energy), left forearm (112*energy), left hand (14*energy) over 0.4 s (smooth)
    glide left forearm (102*energy), left hand 0 over 0.2 s (smooth)
    glide left forearm (112*energy), left hand (12*energy) over 0.25 s (smooth)
    wait 0.35 s
    glide left arm 0, left forearm 0, left hand 0 over 0.5 s (smooth)
    wait 1.1 s
when it starts
  sin wave on head · every 0.8 s · amp (1.8*energy)
  sin wave on head · every 4 s · amp (3*energy)
  sin wave on tail · every 1 s · amp (4*energy)
