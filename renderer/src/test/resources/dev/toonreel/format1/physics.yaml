fps: 5
packs: packs
place: yard
solids:
  - {x: 0, y: 0.5, width: 0.2, height: 0.05}
  - {x: 0.7, y: 0, width: 0.02, height: 0.92, look: metal}
  - {x: 0.3, y: 0.8, width: 0.1, height: 0.12, look: crate}
cast:
  bot:
    body: ./robot.svg
    x: 0.15
    y: 0.5
    height: 200
    controller: {coyote_time: 0.2, air_control: 0.5, jump_buffer: 0.3, air_jumps: 1}
script:
  - who: bot
    steps:
      - velocity: 3
      - wait: 0.6  # off the ledge after 0.42 s
      - {jump: 5, for: 0.5}
      - {velocity: 5}
      - {jump: 4, for: 1.4}  # the air jump
      - {jump: 9.81, for: 1.3}  # buffered
      - {wall_jump: 3, push: 2}
      - wait: 0.5
      - leap: 0.35
      - {walk: 0.25}
      - wait: 0.5
      - {leap: 0.1, y: 0.5}
      - {run: 0.18, for: 0.4}
      - together:
          - run: center
          - {jump: 6, at: 0.1}
      - wait: 0.5
