name: Look around (four legs)
version: 1.0.0
license: CC0-1.0
author: toonreel
set: fours
about:
  summary: The nose goes down to sniff the ground, then up to scan the distance.
  purpose: >-
    An animal searching, seen from the side.
  principle:
    name: contrast
    text: >-
      Quick small sniffs, low down, are set against one long still look, high up.
  notes:
    - {line: 12, text: "The legs fold by what the tipped torso takes from each."}
  try:
    - {text: "Sniff eight times.", with: {sniffs: 8}}
    - {text: "Stare for two seconds.", with: {pause: 2}}
  related: [look_around, point, think]
  suits: [fours]
