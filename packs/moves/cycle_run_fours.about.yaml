name: Run (four legs)
version: 1.0.0
license: CC0-1.0
author: toonreel
set: fours
about:
  summary: A gallop, stretched out in one leap and gathered up in the next.
  purpose: >-
    Played as a move it stays on the spot, for a game to carry along; a run step keeps the planted paws still.
  principle:
    name: squash and stretch
    text: >-
      The animal is in the air twice in a stride: long after the hind legs push, and bunched after the forelegs
      do.
  notes:
    - {line: 1, text: "h is the body's height and leg the share of it that is leg. A body's own settings replace both."}
    - {line: 5, text: "The back lengthens and shortens with the legs."}
    - {line: 7, text: "Ears and tail come late, dragged along by the body."}
    - {line: 11, text: "The hind paws land one after the other, and lift the chest."}
    - {line: 18, text: "The forepaws catch the weight with the nose down."}
  try:
    - {text: "Let the tail fly.", with: {wag: 32}}
    - {text: "Run with the nose down.", line: 4, replace: "offset -2", by: "offset -18"}
  related: [cycle_walk_fours, cycle_jump_fours, cycle_run]
  suits: [fours]
