about: A rocket that lifts off.
words: [rocket, blast off, lift off, liftoff, launch, jet]
near: [take off, thruster]
parts:
  - {wave: noise, pitch: 140, partials: [1, 4], q: 0.7, low: 2500, glide: [0, 4, 14],
     swell: [0.3, 1, 0.8, 0], flutter: [30, 0.4], length: 3, attack: 0.2}
