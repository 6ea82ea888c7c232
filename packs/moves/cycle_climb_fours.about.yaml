name: Climb (four legs)
version: 1.0.0
license: CC0-1.0
author: toonreel
set: fours
about:
  summary: Scrambling up a steep wall, two paws at a time.
  purpose: >-
    A loop on the spot, facing a ladder or wall. A game supplies the height.
  principle:
    name: staging
    text: >-
      The body tilts to the wall but the head tilts only half as far, so the face stays easy to read.
  notes:
    - {line: 4, text: "The offset stands the whole animal up, as its legs hang from the torso."}
    - {line: 12, text: "Diagonal paws work together."}
  try:
    - {text: "Take a gentler slope.", with: {slope: 35}}
    - {text: "Heave.", with: {pull: 20}}
  related: [cycle_walk_fours, cycle_fall_fours, cycle_climb]
  suits: [fours]
