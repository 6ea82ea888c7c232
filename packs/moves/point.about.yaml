name: Point
version: 1.0.0
license: CC0-1.0
author: toonreel
aliases: [point_at]
set: any
hands: [fist, point]
about:
  summary: The right arm draws back, shoots out, jabs twice and holds.
  purpose: >-
    Use it to send the viewer's eye somewhere. From the side it points the way that the actor faces;
    from the front, to the viewer's right.
  principle:
    name: anticipation
    text: >-
      The hand is pulled in before it is thrown out, and the body follows it. The straight arm then
      reads as a line to the thing meant.
  notes:
    - {line: 1, text: "angle is how far the arm rises from hanging."}
    - {line: 4, text: "The back ease throws the arm a little too far and lets it snap into place."}
    - {line: 5, text: "Two jabs from the elbow turn a reach into a point."}
    - {line: 9, text: "The elbow softens on the way down, so the arm does not fall like a plank."}
  try:
    - {text: "Point up at the sky.", with: {angle: 135}}
    - {text: "Keep pointing for three seconds, long enough for a line.", with: {pause: 3}}
  related: [point_fours, wave_hello, look_around]
  suits: [twos, legless]
