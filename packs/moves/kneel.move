settings: hold = 1.4
when it starts
  show the side view
  glide step 1 over 0.25 s (smooth)
  glide step 0, down 1 over 0.4 s (smooth)
  wait (hold) s
  glide down 0, push 1 over 0.35 s (smooth)
  glide push 0 over 0.35 s (smooth)
