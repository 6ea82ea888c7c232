name: Shush
version: 1.0.0
license: CC0-1.0
author: toonreel
aliases: [hush]
set: any
mood: concerned
posture: any
poses:
  lift: {torso: 2, head: 2}
  hush: {torso: -8, head: 5, mouth: F, brows: 0.6, right: [mouth, 0.04, 0.17, point, 14]}
about:
  summary: A finger to the lips.
  purpose: For asking quiet.
  try:
    - {text: Hold it longer., with: {hold: 2.4}}
  related: [whisper, halt]
