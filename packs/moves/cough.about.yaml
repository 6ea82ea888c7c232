name: Cough
version: 1.0.0
license: CC0-1.0
author: toonreel
aliases: [clear_throat]
set: any
mood: concerned
posture: any
poses:
  ready: {torso: -3, head: -2, right: [mouth, 0.14, 0.14, fist, 10]}
  hack: {torso: -11, head: -8, sy: -0.025, eyes: shut, mouth: E, right: [mouth, 0.12, 0.1, fist, 10]}
about:
  summary: Coughs into a fist.
  purpose: For a cold, smoke, or a polite hint.
  try:
    - {text: Go on for twice as long., with: {times: 6}}
  related: [sneeze, gulp]
