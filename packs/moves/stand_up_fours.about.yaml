name: Stand up (four legs)
version: 1.0.0
license: CC0-1.0
author: toonreel
set: fours
posture: standing
about:
  summary: Gets back on all four feet and gives a little shake.
  purpose: >-
    Use it after an animal has sat, slept or cowered.
  principle:
    name: follow-through
    text: >-
      The head, ears and tail go on moving after the legs have straightened.
  notes:
    - {line: 4, text: "The body rises ahead of the legs, which keeps the paws out of the ground."}
  try:
    - {text: "Take two seconds over it.", with: {time: 2}}
    - {text: "Stretch well past full height.", with: {stretch: 0.12}}
  related: [stand_up, sit, sleep]
  suits: [fours]
