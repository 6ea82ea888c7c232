settings: beat = 0.5, lean = 11
when it starts
  show the front view
  forever:
    glide front right leg 62, front right shin -50, front right foot -12, sy 0.03, sx -0.015, dy -10, head (lean) over (beat*0.6) s (out)
    glide front right leg 0, front right shin 0, front right foot 0, sy -0.06, sx 0.04, dy 0 over (beat*0.4) s (in)
    glide front left leg -62, front left shin 50, front left foot 12, sy 0.03, sx -0.015, dy -10, head (-lean) over (beat*0.6) s (out)
    glide front left leg 0, front left shin 0, front left foot 0, sy -0.06, sx 0.04, dy 0 over (beat*0.4) s (in)
when it starts
  sin wave on tail · every (beat) s · amp 14 · offset -10
  sin wave on left ear · every (beat) s · amp 10 · offset -6
  sin wave on right ear · every (beat) s · amp -10 · offset 6
