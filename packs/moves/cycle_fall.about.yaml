name: Fall
version: 1.0.0
license: CC0-1.0
author: toonreel
set: twos
hands: open
about:
  summary: Dropping with flailing arms and pedalling legs.
  purpose: >-
    The controller plays it when an actor drops without having jumped. It loops, so it lasts as long as the drop
    does.
  principle:
    name: overlapping action
    text: >-
      Arms, forearms and hands flap out of step, and at twice the rate of the legs, so the loop is hard to spot.
  notes:
    - {line: 4, text: "The offsets hold the arms out wide, clear of the face."}
    - {line: 18, text: "The head looks down at what is coming."}
  try:
    - {text: "Panic.", with: {flail: 50}}
    - {text: "Look up at the ledge.", line: 18, replace: "offset -11", by: "offset 16"}
  related: [cycle_jump, cycle_hurt, cycle_fall_fours]
  suits: [twos]
