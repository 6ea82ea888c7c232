fps: 6
packs: [packs]
place: meadow
cast:
  ada: {body: person, x: 0.3}
  rex: {body: dog, x: 0.7, facing: left}
script:
  - {who: ada, does: "c4c:beh:hold"}
  - {who: rex, does: sway, for: 1.1}
  - {who: rex, does: cycle_jump_fours, blend: 0}
  - {who: rex, does: cycle_jump_fours, with: {hold: 2}, for: 1}
