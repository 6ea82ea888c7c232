toonreel: 1
fps: 7
packs: [packs]
cast:
  bot: {body: ./robot.svg, idle: none}
  rex: {body: hound, idle: breathe}
script:
  - {who: bot, does: ./language.move}
  - {who: bot, does: lean, blend: 0.6}
  - {who: bot, does: ./language.json, with: {angle: 4}, speed: 1.5, for: 1.3}
  - wait: 0.3
  - {who: bot, does: ./loop.move, blend: 0}
  - {who: bot, does: sway, layer: top}
  - wait: 900ms
  - {who: bot, stop: top}
  - wait: 0.4s
  - {who: bot, stop: all}
  - {who: rex, does: concur, at: 0.1}
  - {who: rex, does: agree, with: {depth: 5, times: 1}, for: 0.8}
  - {who: rex, does: lean}
  - together:
      - {who: rex, does: ./language.json, for: 1.5}
      - {who: rex, does: lean, layer: neck, at: 0.25, speed: 2}
  - who: rex
    repeat: 2
    steps:
      - {does: cycle_jump_fours}
      - {does: lean, for: 0.4}
  - {who: rex, does: "c4c:beh:cycle_jump_fours", with: {from: 1, hold: 1}, for: 1}
