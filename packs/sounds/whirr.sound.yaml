about: A small motor.
words: [whirr, whir, motor, printer, drill, blender, servo, vacuum]
near: [machine, gear, grind, saw, drone, fan]
level: -28
parts:
  - {wave: saw, pitch: 190, glide: [-8, 0, 0, 0, 0, 0, -6], formants: [800, 1900], q: 2,
     tremolo: [27, 0.4], length: 1.4, attack: 0.1, release: 0.15}
