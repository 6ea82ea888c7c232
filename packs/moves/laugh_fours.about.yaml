name: Laugh (four legs)
version: 1.0.0
license: CC0-1.0
author: toonreel
set: fours
mood: laughing
about:
  summary: The nose goes up and the body shakes, ears and tail with it.
  purpose: >-
    An animal's laugh, from the front or the side.
  principle:
    name: layering
    text: >-
      A quick shake rides on one slow swing of the head.
  notes:
    - {line: 11, text: "Each pass is one \"ha\"."}
  try:
    - {text: "Laugh for twice as long.", with: {times: 14}}
    - {text: "Keep the head low, for a snigger.", with: {lean: 4}}
  related: [laugh, wag]
  suits: [fours]
