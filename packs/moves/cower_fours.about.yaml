name: Cower (four legs)
version: 1.0.0
license: CC0-1.0
author: toonreel
set: fours
mood: worried
about:
  summary: A start of fright, then a low trembling crouch with the tail down.
  purpose: >-
    A frightened animal, shrinking from whatever it faces.
  principle:
    name: the take
    text: >-
      A jolt upward comes before the crouch.
  notes:
    - {line: 10, text: "It slowly dares to look."}
    - {line: 15, text: "Front and back legs fold towards each other."}
  try:
    - {text: "Shake three times as hard.", with: {shiver: 6}}
    - {text: "Hold quite still.", with: {shiver: 0}}
  related: [cower, slump]
  suits: [fours]
