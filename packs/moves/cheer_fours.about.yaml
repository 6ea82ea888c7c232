name: Cheer (four legs)
version: 1.0.0
license: CC0-1.0
author: toonreel
set: fours
mood: laughing
about:
  summary: Bounces of joy with the front paws flung wide.
  purpose: >-
    An animal's hooray.
  principle:
    name: exaggeration
    text: >-
      A deep squash makes the leap after it look higher than it is.
  notes:
    - {line: 7, text: "The ears fly up as the body drops."}
  try:
    - {text: "Bounce five times.", with: {times: 5}}
    - {text: "Go twice as high.", with: {height: 180}}
  related: [cheer, hop, wag]
  suits: [fours]
