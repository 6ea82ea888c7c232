name: Bow (four legs)
version: 1.0.0
license: CC0-1.0
author: toonreel
set: fours
about:
  summary: "A play bow: chest down, front legs out, tail up and wagging."
  purpose: >-
    An animal's bow, and its way of asking for a game.
  principle:
    name: line of action
    text: >-
      Paws, back and tail make one slope, which reads at any size.
  notes:
    - {line: 13, text: "The legs hang from the torso, so each is turned back under it. They lead the body, which keeps the paws out of the ground."}
  try:
    - {text: "Stay down for two seconds.", with: {pause: 2}}
    - {text: "Get straight up again.", with: {pause: 0}}
  related: [bow, wag]
  suits: [fours]
