name: Slump (four legs)
version: 1.0.0
license: CC0-1.0
author: toonreel
set: fours
mood: sad
about:
  summary: The head, ears and tail all droop and stay down, with a sigh now and then.
  purpose: >-
    A disappointed animal.
  principle:
    name: silhouette
    text: >-
      With the tail and head down, the outline alone says sad.
  notes:
    - {line: 6, text: "The tail and ears go on sinking after the body has stopped."}
  try:
    - {text: "Hang the head only half as far.", with: {droop: 12}}
    - {text: "Draw a much deeper breath for each sigh.", line: 9, replace: "sy -0.04", by: "sy 0.02"}
  related: [slump, cry, cower]
  suits: [fours]
