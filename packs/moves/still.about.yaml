name: Still
version: 1.0.0
license: CC0-1.0
author: toonreel
aliases: [freeze]
set: any
about:
  summary: No movement at all, for as long as it plays.
  purpose: >-
    Use it for a statue, for someone too shocked to breathe, or as the idle move of a sprite that
    must not drift. The eyes still blink.
  principle:
    name: the hold
    text: >-
      When everything else moves, stopping is the loudest thing that a character can do. Keep it
      short, or the character turns into a drawing.
  notes:
    - {line: 3, text: "With both settings at 0 this is the rest pose."}
    - {line: 4, text: "Waiting for ever keeps the idle move from coming back."}
  try:
    - {text: "Freeze with the head on one side.", with: {tilt: 14}}
    - {text: "Freeze drawn up tall, as if startled.", with: {stretch: 0.08}}
  related: [breathe, fidget]
  suits: [twos, fours, legless]
