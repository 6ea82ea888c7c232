name: Sneeze
version: 1.0.0
license: CC0-1.0
author: toonreel
set: any
posture: any
poses:
  tickle: {torso: 4, head: 9, mood: worried, mouth: B, right: [chest, 0.3, 0.5, relaxed, 0]}
  brink: {torso: 10, head: 20, sy: 0.04, mood: yawn, right: [chest, 0.42, 0.16, open, 10]}
  burst: {torso: -24, head: -14, sy: -0.05, sx: 0.03, crouch: 0.036, tail: -30, left ear: -20, right ear: -20, mood: angry, eyes: shut, mouth: C, right: [mouth, 0.06, 0.08, open, 20], left: [side, 0.3, 0.8, open, 0]}
  dazed: {torso: 2, head: 3, mood: surprised}
about:
  summary: Two catches of breath, then the whole body snaps forward.
  purpose: For dust, pepper or a cold.
  try:
    - {text: Hold it longer., with: {hold: 1.8}}
  related: [cough, sniff]
