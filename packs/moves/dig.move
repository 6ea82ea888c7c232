settings: times = 2
when it starts
  show the side view
  repeat (times):
    glide toss 0, poise 1 over 0.32 s (smooth)
    glide poise 0, drive 1 over 0.16 s (in)
    wait 0.1 s
    glide drive 0, lever 1 over 0.26 s (smooth)
    glide lever 0, toss 1 over 0.22 s (out)
  glide toss 0 over 0.4 s (smooth)
