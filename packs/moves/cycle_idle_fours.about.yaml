name: Idle (four legs)
version: 1.0.0
license: CC0-1.0
author: toonreel
set: fours
about:
  summary: Standing side on, breathing, with the tail going.
  purpose: >-
    What a game's animal does between commands.
  principle:
    name: secondary action
    text: >-
      The breath is hardly seen. The tail, at twice its rate, says that the animal is awake and friendly.
  notes:
    - {line: 4, text: "The stretch is about the feet, so the paws stay put."}
    - {line: 10, text: "The loop only names the phases; the waves do the moving."}
  try:
    - {text: "Wag with joy.", with: {wag: 30}}
    - {text: "Pant.", line: 4, replace: "every 1.6 s · amp 0.016", by: "every 0.4 s · amp 0.016"}
  related: [cycle_walk_fours, cycle_crouch_fours, cycle_idle]
  suits: [fours]
