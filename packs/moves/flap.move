settings: times = 4
when it starts
  show the front view
  glide up 1 over 0.22 s (smooth)
  repeat (times):
    glide up 0, down 1 over 0.12 s (in)
    glide down 0, up 1 over 0.16 s (out)
  glide up 0 over 0.35 s (smooth)
