name: Think (four legs)
version: 1.0.0
license: CC0-1.0
author: toonreel
set: fours
mood: thinking
about:
  summary: The head tips one way, then the other, while the tail slowly curls.
  purpose: >-
    An animal trying to work something out.
  principle:
    name: pose to pose
    text: >-
      Two clear poses, each held, with a quick change between them.
  notes:
    - {line: 6, text: "The hold drifts on a little, so that it does not freeze."}
  try:
    - {text: "Hold each tilt for a second and a half.", with: {pause: 1.5}}
    - {text: "Tip much further.", with: {tilt: 28}}
  related: [think, shrug]
  suits: [fours]
