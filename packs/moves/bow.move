settings: h = 540, leg = 0.33, depth = 48, pause = 0.45
when it starts
  show the side view
  glide torso 6, head 6, right arm 42, right forearm 36, right hand 14, left arm 10 over 0.3 s (smooth)
  glide torso (-depth), right arm 8, right forearm 98, right hand 10, left arm -42, left forearm 14, left hand -16, left leg 5, right leg 5, left foot -5, right foot -5, dx (-h*leg*0.087), tail -14 over 0.5 s (smooth)
  glide torso (-depth - 3), left arm -48 over (pause) s (out)
  glide torso 3, right arm 4, right forearm 20, right hand 0, left arm 4, left forearm 4, left hand 0, left leg 0, right leg 0, left foot 0, right foot 0, dx 0, tail 6 over 0.5 s (smooth)
  glide torso 0, head 0, right arm 0, right forearm 0, left arm 0, left forearm 0, tail 0 over 0.25 s (smooth)
when it starts
  wait 0.3 s
  glide head 12 over 0.22 s (smooth)
  glide head -12 over 0.4 s (smooth)
  wait (pause) s
  glide head 4 over 0.4 s (smooth)
  glide head 0 over 0.23 s (smooth)
