name: Peck (four legs)
version: 1.0.0
license: CC0-1.0
author: toonreel
set: fours
about:
  summary: A busy shuffle to and fro with the nose dabbing down.
  purpose: >-
    An idle move for an animal that is after something on the ground.
  principle:
    name: arcs
    text: >-
      One shuffle to two bobs makes little arches.
  notes:
    - {line: 5, text: "Each end of the shuffle falls on a touch-down."}
  try:
    - {text: "Dab twice as deep.", with: {depth: 40}}
    - {text: "Shuffle three times as far.", line: 5, replace: "amp 12", by: "amp 36"}
  related: [peck, look_around]
  suits: [fours]
