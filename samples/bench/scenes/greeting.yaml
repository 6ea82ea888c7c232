# One clip of a batch.
size: 640x360
duration: 5
vars: {name: Guest}
cast:
  ada: {body: person, x: 0.36}
  rex: {body: dog, x: 0.66, facing: left}
script:
  - {who: rex, does: cycle_jump, at: 0}
  - {who: ada, say: "Happy birthday, ${name}!", at: 0.5}
