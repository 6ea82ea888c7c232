name: Cry (four legs)
version: 1.0.0
license: CC0-1.0
author: toonreel
set: fours
mood: crying
about:
  summary: Two sniffs and a howl at the sky, then the head sinks.
  purpose: >-
    An animal's tears, seen from the side.
  principle:
    name: rhythm
    text: >-
      Short, short, long: the sniffs set up the howl.
  notes:
    - {line: 8, text: "The ears go on hanging as the nose goes up."}
  try:
    - {text: "Howl for three seconds.", with: {howl: 3}}
    - {text: "Sniff five times first.", with: {times: 5}}
  related: [cry, slump, cower]
  suits: [fours]
