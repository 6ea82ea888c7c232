# What takes most memory: lettering, sound, fades, and a second key frame.
title: Shots
cast:
  a: {body: person, x: 0.3}
  b: {body: dog, x: 0.6}
script:
  - {who: a, say: Off we go!, for: 1}
  - {place: park, transition: fade}
  - {wait: 1}
  - {place: beach, transition: fade}
  - {wait: 1}
  - {place: city, transition: fade}
  - {wait: 1}
  - {place: room, transition: fade}
  - {wait: 1}
  - {place: space, transition: fade}
  - {wait: 1}
  - {place: meadow, transition: fade}
  - {wait: 1}
