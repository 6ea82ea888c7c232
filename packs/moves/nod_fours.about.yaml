name: Nod (four legs)
version: 1.0.0
license: CC0-1.0
author: toonreel
set: fours
about:
  summary: A yes from the head alone, with the ears swinging after it.
  purpose: >-
    An animal's agreement. The feet stay still.
  principle:
    name: overlapping action
    text: >-
      Each ear swing comes a little after the nod that causes it.
  notes:
    - {line: 10, text: "This wait puts the ears 0.08 seconds behind the head."}
  try:
    - {text: "Nod five times.", with: {times: 5}}
    - {text: "Barely dip the nose.", with: {depth: 6}}
  related: [nod, shake_head]
  suits: [fours]
