name: Sniff
version: 1.0.0
license: CC0-1.0
author: toonreel
set: any
posture: any
poses:
  nose: {torso: -12, head: 22, eyes: shut, brows: 0.6, mouth: A, right: [chest, -0.2, 0.92, open, -20], left: [chest, -0.2, 0.92, open, -20]}
  draw: {torso: -13, head: 31, eyes: shut, brows: 1, mouth: A, right: [chest, -0.2, 0.92, open, -20], left: [chest, -0.2, 0.92, open, -20], sy: 0.02}
about:
  summary: Leads with the nose, in quick little lifts.
  purpose: For a smell of dinner, or of something burning.
  try:
    - {text: Go on for twice as long., with: {times: 6}}
  related: [lean_in, sneeze]
