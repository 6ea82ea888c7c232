name: Cry
version: 1.0.0
license: CC0-1.0
author: toonreel
aliases: [sob, weep]
set: any
mood: crying
hands: fist
poses:
  eyes: {follows: [right forearm, 0, 112], right: [head, 0.3, 0.12, fist, 20], left: [head, 0.39, 0.16, fist, 20]}
about:
  summary: Both hands go to the eyes, and the body heaves with sobs.
  purpose: >-
    Use it for real upset; Slump is the quiet kind. It shows the front view.
  principle:
    name: rhythm
    text: >-
      Each sob is two quick catches of breath and one long fall. An even shake would read as
      laughing.
  notes:
    - {line: 7, text: "The hands rub in opposite directions."}
    - {line: 10, text: "The long breath out."}
  try:
    - {text: "Cry on for five sobs.", with: {times: 5}}
    - {text: "Heave three times as hard, for a tantrum.", with: {heave: 0.075}}
  related: [cry_fours, slump, cower, laugh]
  suits: [twos, legless]
