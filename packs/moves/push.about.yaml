name: Push
version: 1.0.0
license: CC0-1.0
author: toonreel
aliases: [shove]
set: any
mood: determined
posture: standing
poses:
  set: {torso: -14, head: 12, dx: 4, crouch: 0.1, right foot: [-0.4, 0, -10], right: [chest, 0.56, 0.1, open, 50], left: [chest, 0.56, 0.1, open, 50]}
  heave: {torso: -27, head: 12, dx: 30, crouch: 0.14, right foot: [-0.4, 0, -34], eyes: shut, mouth: B, right: [chest, 0.86, -0.04, open, 66], left: [chest, 0.86, -0.04, open, 66]}
about:
  summary: Digs in, and shoves with both hands.
  purpose: For something heavy or stuck.
  try:
    - {text: Go on for twice as long., with: {times: 4}}
  related: [pull, cycle_attack]
