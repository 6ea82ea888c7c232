settings: depth = 18, times = 2
when it starts
  show the side view
  glide head (depth*0.45), torso 1.5 over 0.18 s (smooth)
  repeat (max(times - 1, 0)):
    glide head (-depth), torso (-depth*0.2), left arm 3, right arm 3, tail -6 over 0.16 s (smooth)
    glide head (depth*0.3), torso 0, left arm 0, right arm 0, tail 4 over 0.24 s (smooth)
  glide head (-depth*0.75), torso (-depth*0.15), left arm 2, right arm 2, tail -4 over 0.17 s (smooth)
  glide head 0, torso 0, left arm 0, right arm 0, tail 0 over 0.35 s (back)
