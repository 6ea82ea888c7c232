name: Cross arms
version: 1.0.0
license: CC0-1.0
author: toonreel
aliases: [fold_arms]
set: any
posture: any
poses:
  open: {right: [hip, 0.06, -0.14, relaxed, 10], left: [hip, 0.06, -0.14, relaxed, 10]}
  fold: {torso: 4, head: -3, right: [across, 0.27, 0.32, fist, 10], left: [across, 0.24, 0.4, fist, 10]}
  swell: {torso: 5, head: -3, right: [across, 0.27, 0.32, fist, 10], left: [across, 0.24, 0.4, fist, 10], sy: 0.008}
about:
  summary: Folds the arms, and keeps them so.
  purpose: For doubt, refusal or waiting. It lasts until it is stopped.
  try:
    - {text: Breathe twice as fast., with: {breath: 1.8}}
  related: [hands_on_hips, tap_foot]
