name: Shrug (four legs)
version: 1.0.0
license: CC0-1.0
author: toonreel
set: fours
about:
  summary: A puzzled tilt of the head with one paw turned up.
  purpose: >-
    What an animal does in place of a shrug.
  principle:
    name: asymmetry
    text: >-
      One ear up, one ear down and one paw out say more than any pose that is the same on both
      sides.
  notes:
    - {line: 5, text: "The ears go different ways."}
  try:
    - {text: "Hold it for two seconds.", with: {pause: 2}}
    - {text: "Tip the head the other way.", with: {tilt: 16}}
  related: [shrug, think]
  suits: [fours]
