name: Wag (four legs)
version: 1.0.0
license: CC0-1.0
author: toonreel
set: fours
about:
  summary: The tail wags hard enough to wiggle the rest of the animal.
  purpose: >-
    A glad animal, from the front or the side. The feet stay put, so it also works on a layer over
    Sit.
  principle:
    name: secondary action
    text: >-
      The tail is the main thing. A small bounce, a tilting head and swinging ears show that the
      whole animal means it.
  notes:
    - {line: 3, text: "About three wags a second."}
    - {line: 6, text: "The ears trail the bounce."}
  try:
    - {text: "Slow down to a cat's lazy swish.", with: {beat: 1.6}}
    - {text: "Wag half as wide.", with: {swing: 10}}
  related: [wag, hop, bow, sit]
  suits: [fours]
