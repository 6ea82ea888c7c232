about: A camera's shutter.
words: [camera, shutter, camera click, photo, snapshot, selfie, camera flash]
level: -27
parts:
  - {wave: noise, pitch: 3000, partials: [1, 0.35], q: 2, decay: 0.045, attack: 0.0005,
     at: [0, 0.025, 0.11, 0.13], vary: 3}
