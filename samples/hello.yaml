place: meadow
cast:
  ada: {body: person, x: 0.36}
  rex: {body: dog, x: 0.66, facing: left}
script:
  - {who: ada, does: sway}
  - {wait: 0.5}
  - {who: rex, does: cycle_jump}
  - {wait: 1}
