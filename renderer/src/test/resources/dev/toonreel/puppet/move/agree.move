settings: depth = 12, times = 2
when it starts
  show the side view
  sin wave on tail · every 0.4 s · amp 10
  repeat (times):
    glide head (-depth), dy 3 over 0.2 s (out)
    if (depth > 10):
      wait 0.1 s
    glide head 0, dy 0 over 0.25 s (smooth)
