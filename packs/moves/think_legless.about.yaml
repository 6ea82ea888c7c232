name: Think (no legs)
version: 1.0.0
license: CC0-1.0
author: toonreel
set: legless
mood: thinking
hands: [fist, point]
about:
  summary: One hand scratches the side of the head while the other rests on the hip.
  purpose: >-
    Thinking, for a body too broad to reach its own chin.
  principle:
    name: secondary action
    text: >-
      The scratch is small and quick, so that the tilted head stays the main thing.
  notes:
    - {line: 7, text: "The claws curl with each stroke."}
  try:
    - {text: "Scratch ten times.", with: {taps: 10}}
    - {text: "Tip the head further.", with: {tilt: 18}}
  related: [think, shrug]
  suits: [legless]
