name: Wave hello (four legs)
version: 1.0.0
license: CC0-1.0
author: toonreel
set: fours
about:
  summary: One front paw goes up and waves while the tail wags.
  purpose: >-
    An animal's hello. The other three feet stay where they are.
  principle:
    name: staging
    text: >-
      The paw goes out to the side and the head tips the other way, so the wave shows against the
      background.
  notes:
    - {line: 5, text: "An animal drawn only from the side lifts its near paw forward."}
    - {line: 12, text: "The paw comes up on the side away from the tail, and the head makes room for it."}
  try:
    - {text: "Wave six times.", with: {times: 6}}
    - {text: "Swing half as far.", with: {swing: 9}}
  related: [wave_hello, wag]
  suits: [fours]
