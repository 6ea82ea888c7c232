name: Point (four legs)
version: 1.0.0
license: CC0-1.0
author: toonreel
set: fours
about:
  summary: The animal leans in and aims a paw, with its tail straight out behind.
  purpose: >-
    An animal's way to say "over there". It points the way that the actor faces.
  principle:
    name: line of action
    text: >-
      Tail, back and paw line up like an arrow.
  notes:
    - {line: 4, text: "The paw is drawn up under the chest first."}
  try:
    - {text: "Point up into a tree.", with: {angle: 105}}
    - {text: "Keep pointing for three seconds.", with: {pause: 3}}
  related: [point, look_around]
  suits: [fours]
