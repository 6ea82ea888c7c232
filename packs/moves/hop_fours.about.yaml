name: Hop (four legs)
version: 1.0.0
license: CC0-1.0
author: toonreel
set: fours
about:
  summary: A springy hop with all four feet off the ground and the ears flying.
  purpose: >-
    An animal's burst of joy. The actor's position does not change.
  principle:
    name: follow-through
    text: >-
      The ears and tail keep going up after the body has started down.
  notes:
    - {line: 9, text: "The ears are highest just as the feet land."}
  try:
    - {text: "Hop three times in a row.", with: {times: 3}}
    - {text: "Go twice as high.", with: {height: 200}}
  related: [hop, cheer, cycle_jump_fours]
  suits: [fours]
