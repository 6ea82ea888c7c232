name: Wink
version: 1.0.0
license: CC0-1.0
author: toonreel
set: any
posture: any
poses:
  lift: {head: 4, brows: 0.7, mood: pleased}
  dip: {torso: -5, head: -5, mood: wink}
about:
  summary: A wink, with a dip of the head.
  purpose: For a shared secret or a joke.
  try:
    - {text: Hold it longer., with: {hold: 1.9}}
  related: [thumbs_up, raise_eyebrow]
