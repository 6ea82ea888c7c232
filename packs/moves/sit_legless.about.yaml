name: Sit (no legs)
version: 1.0.0
license: CC0-1.0
author: toonreel
set: legless
posture: sitting
about:
  summary: Settles into a low, wide heap with the hands on the belly.
  purpose: >-
    Sitting, for a body with no legs to fold.
  principle:
    name: squash and stretch
    text: >-
      It gets as much wider as it gets shorter, so it seems to relax and not to shrink.
  notes:
    - {line: 5, text: "It sinks too far, and wobbles back."}
  try:
    - {text: "Spread out like a puddle.", with: {sink: 0.3}}
    - {text: "Breathe deeply.", line: 7, replace: "amp 0.012", by: "amp 0.04"}
  related: [sit, stand_up, sleep]
  suits: [legless]
