# The controller's defaults, on a stage with no ground.
size: square
fps: 5
ground: none
packs: [packs]
solids: [{x: 0, y: 0.6, width: 0.3, height: 0.1}]
cast:
  blob: {body: blob, x: 0.2, y: 0.6}
script:
  - {who: blob, velocity: 2}
  - wait: 1.095  # 0.15 s after the edge
  - {who: blob, jump: 7, for: 0.5}
  - {who: blob, velocity: -1}
  - wait: 1.5
