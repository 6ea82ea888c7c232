settings: h = 540, leg = 0.33, beat = 0.5, lean = 7
when it starts
  show the front view
  forever:
    glide left leg 0, right leg 0, left shin 0, right shin 0, left foot 0, right foot 0, dy 0, sy 0.015, sx -0.01 over (beat*0.6) s (out)
    glide left leg -17, right leg 17, left shin 34, right shin -34, left foot -17, right foot 17, dy (h*leg*0.044), sy -0.035, sx 0.025 over (beat*0.4) s (in)
when it starts
  forever:
    glide torso (lean), right arm 92, right forearm 42, left arm -34, left forearm 92, tail 18 over (beat*0.7) s (smooth)
    glide right arm 84, right forearm 58, torso (lean*0.8) over (beat*0.3) s (smooth)
    glide torso (-lean), left arm -92, left forearm -42, right arm 34, right forearm -92, tail -18 over (beat*0.7) s (smooth)
    glide left arm -84, left forearm -58, torso (-lean*0.8) over (beat*0.3) s (smooth)
when it starts
  sin wave on head · every (beat*2) s · amp (lean*0.8) · phase -60
  sin wave on left hand · every (beat) s · amp 14
  sin wave on right hand · every (beat) s · amp -14
