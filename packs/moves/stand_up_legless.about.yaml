name: Stand up (no legs)
version: 1.0.0
license: CC0-1.0
author: toonreel
set: legless
posture: standing
about:
  summary: Draws itself up to its full height with a wobble.
  purpose: >-
    Getting up, for a body with no legs.
  principle:
    name: overshoot
    text: >-
      It goes past its own height before it settles.
  notes:
    - {line: 4, text: "It presses down to push off."}
  try:
    - {text: "Take two seconds over it.", with: {time: 2}}
    - {text: "Stretch well past full height.", with: {stretch: 0.16}}
  related: [stand_up, sit, sleep]
  suits: [legless]
