name: Climb
version: 1.0.0
license: CC0-1.0
author: toonreel
set: twos
hands: grip
about:
  summary: Going up a ladder, hand over hand.
  purpose: >-
    A loop on the spot, facing a ladder or wall. A game supplies the height.
  principle:
    name: arcs
    text: >-
      A hand or foot that holds on goes straight down. The free one swings away from the ladder and back on a
      curve.
  notes:
    - {line: 4, text: "The body surges once to each pull."}
    - {line: 10, text: "The far hand and near foot bear the weight while the others let go."}
    - {line: 14, text: "The same, with the sides exchanged."}
  try:
    - {text: "Heave.", with: {pull: 20}}
    - {text: "Look up at the top.", line: 6, replace: "offset 12", by: "offset 28"}
  related: [cycle_walk, cycle_fall, cycle_climb_fours]
  suits: [twos]
