name: Groove (four legs)
version: 1.0.0
license: CC0-1.0
author: toonreel
set: fours
about:
  summary: A dance with a bounce on each beat and the front paws kicking out in turn.
  purpose: >-
    An animal's dance. Set beat to 60 divided by the tune's beats a minute.
  principle:
    name: rhythm
    text: >-
      The body marks every beat, and the paws and head every second one.
  notes:
    - {line: 6, text: "The paw comes down on the beat."}
  try:
    - {text: "Speed up to 170 beats a minute.", with: {beat: 0.353}}
    - {text: "Swing the head twice as far.", with: {lean: 22}}
  related: [groove, wag]
  suits: [fours]
