name: Eye roll
version: 1.0.0
license: CC0-1.0
author: toonreel
aliases: [roll_eyes]
set: any
posture: any
poses:
  begin: {head: -4, mood: bored, gaze: [1, 0]}
  over: {torso: 5, head: 14, turn: -0.3, mood: eye_roll, gaze: [0, -0.4]}
  away: {torso: 2, head: 2, sy: -0.02, turn: -0.8, mood: bored, gaze: [-1, 0]}
about:
  summary: The eyes go up and over, and take the head with them.
  purpose: For one who has heard it all before.
  try:
    - {text: Hold it longer., with: {hold: 1.9}}
  related: [sigh, facepalm]
