name: Spin
version: 1.0.0
license: CC0-1.0
author: toonreel
aliases: [twirl]
set: any
mood: happy
posture: standing
poses:
  wind: {torso: -5, crouch: 0.1, turn: -0.8, right: [chest, 0.2, 0.4, relaxed, 0], left: [chest, 0.2, 0.4, relaxed, 0]}
  out: {head: 6, sy: 0.02, tail: -24, right: [side, 0.86, 0.3, open, 20], left: [side, 0.86, 0.3, open, 20]}
  round: {spin: 1}
about:
  summary: Twirls on the spot, arms out.
  purpose: For joy, or for showing off new clothes.
  try:
    - {text: Go round three times., with: {turns: 3}}
  related: [groove, cheer]
