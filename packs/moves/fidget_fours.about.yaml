name: Fidget (four legs)
version: 1.0.0
license: CC0-1.0
author: toonreel
set: fours
about:
  summary: "Almost still: a tiny bob, a very slow lean, a twitching ear and a flicking tail."
  purpose: >-
    An idle move for an animal that is waiting for something.
  principle:
    name: texture in timing
    text: >-
      Quick twitches break up a slow drift.
  notes:
    - {line: 4, text: "The lean takes 15 seconds to come back."}
  try:
    - {text: "Let the head wander further.", line: 5, replace: "amp -2", by: "amp -8"}
    - {text: "Twitch eight times, as if at a fly.", line: 9, replace: "2", by: "8"}
  related: [fidget, breathe, wag]
  suits: [fours]
