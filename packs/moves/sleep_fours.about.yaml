name: Sleep (four legs)
version: 1.0.0
license: CC0-1.0
author: toonreel
set: fours
mood: asleep
posture: lying
about:
  summary: Lies down with the paws out in front, lowers its head and breathes slowly.
  purpose: >-
    A sleeping animal.
  principle:
    name: successive breaking of joints
    text: >-
      The legs give way first, then the head sinks, and the tail comes down last.
  notes:
    - {line: 8, text: "The breath in is the longer one."}
    - {line: 12, text: "The legs slide forward and the paws stay flat."}
  try:
    - {text: "Breathe twice as fast.", with: {breath: 2}}
    - {text: "Doze with the head up.", with: {droop: 6}}
  related: [sleep, sit, stand_up]
  suits: [fours]
