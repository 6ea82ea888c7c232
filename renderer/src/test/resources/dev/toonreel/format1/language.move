# Every statement, ease, operator and function.
settings: a = 7, b = -2.5
when it starts
  show the front view
  phase eases
  glide head 10 over 0.5 s (linear)
  glide head -10 over 0.5 s (in)
  glide head 10 over 0.5 s (out)
  glide head -10 over 500 ms
  glide head 10 over 0.5s (back)
  glide head -10 over 0.5 s (bounce)
  glide head a over 0.5 s (elastic)
  phase sums
  show the side view
  set dx (a % 4 + 2 * -b - 1 / 4), rot (min(a, 3, 5) + max(b, 1) + abs(b) + floor(b) + round(b))
  set sx (sqrt(a + 9) / 100), sy ((sin(pi / 6) + cos(pi) + tan(pi / 4)) / 10)
  if (a < 0 or not (b <= 0)):
    set torso 1
  else if (a >= 7 and b != 0 and a == 7 and a > b):
    set torso 2
  else:
    set torso 3
  wait 0.5 s
when it starts
  repeat (3):
    sin wave on left arm, w 2, amp 10, offset -5, phase 30  # neither stacks nor restarts
    wait 0.3 s
  abssin wave on dy · every 0.7 s · amp -8
  glide right arm 60 over 2 s (linear)
when it starts
  wait 1.9 s
  glide right arm 0 over 0.5 s (smooth)
