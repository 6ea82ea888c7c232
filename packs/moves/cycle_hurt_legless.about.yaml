name: Hurt (no legs)
version: 1.0.0
license: CC0-1.0
author: toonreel
set: legless
mood: worried
about:
  summary: Knocked off the ground, landing in a heap.
  purpose: >-
    The answer to a blow from the front. It ends standing where it began.
  principle:
    name: timing
    text: >-
      A blow has no anticipation: the first pose comes in two frames. The recovery takes ten times as long,
      which is where the pain shows.
  notes:
    - {line: 5, text: "The blow squeezes it thin and tips it back."}
    - {line: 8, text: "The back ease overshoots, which makes the heap wobble."}
  try:
    - {text: "Send it flying.", with: {knock: 120}}
    - {text: "Squash it flat.", line: 7, replace: "sx 0.14, sy -0.18", by: "sx 0.3, sy -0.4"}
  related: [cycle_attack_legless, cycle_fall_legless, cycle_hurt]
  suits: [legless]
