name: Cross arms
version: 1.0.0
license: CC0-1.0
author: toonreel
aliases: [fold_arms]
set: any
posture: any
poses:
  open: {right: [side, 0.36, 0.6, relaxed, 10], left: [side, 0.36, 0.6, relaxed, 10]}
  fold: {torso: 4, head: -3, right: [across, 0.2, 0.42, fist, 10], left: [across, 0.18, 0.48, fist, 10]}
  swell: {torso: 5, head: -3, right: [across, 0.2, 0.42, fist, 10], left: [across, 0.18, 0.48, fist, 10], sy: 0.008}
about:
  summary: Folds the arms, and keeps them so.
  purpose: For doubt, refusal or waiting. It lasts until it is stopped.
  try:
    - {text: Breathe twice as fast., with: {breath: 1.8}}
  related: [hands_on_hips, tap_foot]
