name: Stomp
version: 1.0.0
license: CC0-1.0
author: toonreel
aliases: [stamp]
set: any
mood: angry
posture: standing
poses:
  knee: {torso: 4, head: 3, sy: 0.025, right foot: [0.26, 0.4, 0], right: [hip, 0.14, -0.16, fist, 0], left: [hip, 0.14, -0.16, fist, 0]}
  stamp: {torso: -8, head: 2, sy: -0.04, sx: 0.025, crouch: 0.07, tail: -24, right: [side, 0.26, 0.96, fist, -20], left: [side, 0.26, 0.96, fist, -20]}
about:
  summary: Stamps a foot, fists down.
  purpose: For a tantrum.
  try:
    - {text: Go on for twice as long., with: {times: 4}}
  related: [bang_table, tap_foot]
