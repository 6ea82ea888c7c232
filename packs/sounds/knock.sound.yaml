about: Three knocks on a wooden door.
words: [knock, door knock, rap, bang door, pound door, toc]
near: [wood]
room: 0.2
echo: 0.35
parts:
  - {instrument: wood, pitch: 170, at: [0, 0.2, 0.4], vary: 0.4}
  - {wave: noise, pitch: 900, decay: 0.04, low: 2500, at: [0, 0.2, 0.4], gain: -7}
