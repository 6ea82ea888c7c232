about: Tyres that skid.
words: [feedback, screech, skid, brake, tyre, tire]
near: [shriek, scrape, feedback]
level: -26
room: 0.2
parts:
  - {wave: noise, pitch: 1500, partials: [1, 1.47, 2.02], q: 60, low: 4000, glide: [1, 0, 0, -3],
     vibrato: [23, 0.4], length: 0.9, attack: 0.06, release: 0.15}
