name: Sit (four legs)
version: 1.0.0
license: CC0-1.0
author: toonreel
set: fours
posture: sitting
about:
  summary: Sits on its haunches with the front legs straight and the tail swishing.
  purpose: >-
    An animal that waits, listens or begs.
  principle:
    name: balance
    text: >-
      The back end goes down while the front legs and the head turn the other way, so they stay
      upright.
  notes:
    - {line: 12, text: "The front legs undo the torso's turn, and the back ones fold under it."}
  try:
    - {text: "Look up hopefully.", with: {chin: 18}}
    - {text: "Thump the tail eagerly.", line: 7, replace: "every 1.5 s", by: "every 0.375 s"}
  related: [sit, stand_up, sleep, wag]
  suits: [fours]
