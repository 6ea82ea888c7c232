name: Clap (four legs)
version: 1.0.0
license: CC0-1.0
author: toonreel
set: fours
about:
  summary: "Happy feet: the front paws drum on the ground in turn."
  purpose: >-
    Applause from an animal that needs its paws to stand on.
  principle:
    name: spacing
    text: >-
      Each paw rises gently and comes down hard.
  notes:
    - {line: 6, text: "The three joints turn by amounts that cancel, so the paw stays level."}
  try:
    - {text: "Drum for twice as long.", with: {times: 6}}
    - {text: "Stamp slowly.", with: {beat: 0.6}}
  related: [clap, cheer, wag]
  suits: [fours]
