# A run off a ledge, a late jump, a refused second jump, a wall jump, and a dog that leaps onto a crate.
# It gives one warning on purpose: the second jump, asked in mid-air, is refused.
place: meadow
physics: {gravity: 20}    # about twice Earth's, as in many games: jumps are snappier
solids:
  - {x: -0.02, y: 0.64, width: 0.25, height: 0.28}   # the ledge
  - {x: 0.56, y: 0.5, width: 0.16, height: 0.05}     # the shelf, too high to reach from the ground
  - {x: 0.9, y: 0.26, width: 0.12, height: 0.66}     # the wall
  - {x: 0.268, y: 0.775, width: 0.064, height: 0.145}   # what makes the crate solid
props:
  crate: {image: crate, x: 0.3, y: 0.925, height: 170}
  star: {image: star, x: 0.645, y: 0.5, height: 64}
cast:
  rex: {body: dog, x: 0.44, height: 210, facing: left}
  noor: {body: kid, x: 0.07, y: 0.64, height: 290, facing: right}
script:
  - {who: noor, say: That star is mine!, mood: happy}
  - {who: noor, velocity: 5}
  - wait: 0.8                                # she leaves the ledge after 0.7 s
  - together:
      - {who: noor, jump: 8}                 # late, but within coyote time
      - {who: noor, at: 0.5, jump: 8}        # refused: there is no second jump
      - {who: rex, at: 0.2, mood: surprised}
      - {who: rex, at: 0.8, face: right}
  - wait: 0.8
  - {who: noor, jump: 10, for: 0.5}          # at the wall...
  - {who: noor, wall_jump: 10.5, push: 4.5}  # ...and off it, onto the shelf
  - wait: 0.3
  - {who: noor, hold: star}
  - {who: rex, mood: happy}
  - {who: noor, say: "Your turn, Rex!", mood: laughing}
  - {who: rex, leap: 0.3}
  - {who: rex, face: right}
  - {who: rex, does: cycle_idle, with: {wag: 28}}
  - together:
      - {who: noor, does: cheer}
      - {who: rex, say: Nailed it.}
  - wait: 0.4
