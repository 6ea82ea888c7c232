name: Talk (four legs)
version: 1.0.0
license: CC0-1.0
author: toonreel
set: fours
about:
  summary: The head, ears and tail do the talking while all four feet stay put.
  purpose: >-
    What an idle animal plays on top of its idle move when it says a line. The legs hang from the
    torso, so the torso is left alone.
  principle:
    name: overlapping action
    text: >-
      The ears swing a moment after the head, which makes them look soft and the head look solid.
  notes:
    - {line: 4, text: "The chin comes up for the first word."}
    - {line: 15, text: "The phase puts the ears behind the head's beat."}
  try:
    - {text: "Make it half as big again, for an excited animal.", with: {energy: 1.5}}
    - {text: "Wag right through the line.", line: 17, replace: "9*energy", by: "24*energy"}
  related: [talk, nod, wag]
  suits: [fours]
