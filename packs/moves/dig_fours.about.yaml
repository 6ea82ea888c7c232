name: Dig (four legs)
version: 1.0.0
license: CC0-1.0
author: toonreel
set: fours
mood: determined
posture: standing
poses:
  one: {torso: -18, head: -20, crouch: 0.1, tail: -34, left foot: [0.4, 0.24, -30], right foot: [-0.2, 0, -20]}
  other: {torso: -18, head: -20, crouch: 0.1, tail: -10, left foot: [-0.2, 0, -20], right foot: [0.4, 0.24, -30]}
about:
  summary: Scrabbles with the front paws, nose down.
  purpose: For a bone.
  try:
    - {text: Go on for twice as long., with: {times: 10}}
  related: [dig, sniff]
