name: Pull
version: 1.0.0
license: CC0-1.0
author: toonreel
aliases: [tug]
set: any
mood: determined
posture: standing
poses:
  grab: {torso: -12, head: 8, crouch: 0.08, left foot: [0.3, 0, 0], right: [chest, 0.84, 0.4, grip, 0], left: [chest, 0.8, 0.42, grip, 0]}
  haul: {torso: 17, head: -8, dx: -34, crouch: 0.17, left foot: [0.3, 0, 20], eyes: shut, mouth: B, right: [chest, 0.66, 0.56, grip, 0], left: [chest, 0.7, 0.58, grip, 0]}
about:
  summary: Takes hold with both hands, and hauls back.
  purpose: For a rope, or a door that will not give.
  try:
    - {text: Go on for twice as long., with: {times: 4}}
  related: [push, dig]
