name: Clap
version: 1.0.0
license: CC0-1.0
author: toonreel
aliases: [applaud]
set: any
mood: happy
hands: open
poses:
  apart: {follows: [right forearm, 0, 128, 219], right: [chest, 0.46, 0.22, open, 30], left: [chest, 0.62, 0.2, open, 0]}
  together: {follows: [right forearm, 128, 219], right: [chest, 0.86, 0.16, open, 24], left: [chest, 0.44, 0.06, open, 20]}
about:
  summary: A round of applause in front of the chest, with a bounce on each clap.
  purpose: >-
    Use it for praise or delight. It shows the front view, where the hands can be seen to meet.
  principle:
    name: spacing
    text: >-
      The hands speed up until they hit and slow down as they part. The sudden stop is what makes a
      clap, even with no sound.
  notes:
    - {line: 6, text: "The in ease is fastest at its end, where the hands meet."}
    - {line: 7, text: "The hands stay together long enough to be seen so in a frame."}
    - {line: 8, text: "They part to well outside the body, where they show against the background."}
  try:
    - {text: "Clap twelve times, for a standing ovation.", with: {times: 12}}
    - {text: "Slow each clap to 0.8 seconds, and it turns sarcastic.", with: {beat: 0.8}}
  related: [clap_fours, clap_legless, cheer, laugh]
  suits: [twos]
