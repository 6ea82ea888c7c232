# A one-minute cartoon in three shots. Travel is paced with `for`, and close-ups use `follow`, so it
# plays alike with `--size vertical`.
title: Nothing Gets Past Biscuit
place: park
physics: {gravity: 22}          # snappier jumps than the default gives
cast:
  gus: {body: monster, x: 0.87, height: 440, facing: left, mood: sad, hidden: true}
  rocco: {body: ./raccoon.svg, x: 0.27, height: 350, pitch: 330}
  noor: {body: kid, x: 0.24, mood: happy}
  biscuit: {body: dog, x: 0.72, height: 300, facing: left}
props:
  cake: {x: 0.48, height: 125}
  crate: {x: 0.5, height: 130, hidden: true}
  balloon: {hidden: true}
script:
  # The park: a guard is posted.
  - together:
      - {camera: {x: 0.5, y: 1, zoom: 1.2}, for: 4}
      - {who: biscuit, does: wag, for: 2.5}
      - {who: noor, say: "Guard Gus's cake. I'll get a balloon.", at: 2.8}
  - camera: {follow: biscuit, zoom: 2.6}
  - {who: biscuit, say: Nothing gets past me., mood: angry, for: 2}
  - camera: {x: 0.5, y: 1, zoom: 1.2}
  - together:
      - {who: noor, exit: left, for: 1.8}
      - {who: biscuit, does: sleep, at: 0.9}
  - together:
      - {caption: Four seconds later…, stay: 2.4}
      - {who: rocco, enter: left, at: 0.4, for: 2}
  - {camera: {follow: rocco, zoom: 2.2}, for: 0.4}
  - {who: rocco, does: ./scheme.move}
  - together:
      - {camera: {x: 0.5, y: 1, zoom: 1.2}, for: 0.6}
      - {who: rocco, walk: cake, for: 0.8}
  - {who: rocco, hold: cake}
  - wait: 0.5
  - {who: rocco, leap: 0.93}
  - together:
      - {who: rocco, exit: right, gait: run, for: 0.7}
      - {who: noor, hold: balloon}
      - {who: noor, enter: left, for: 1.6}
  - {who: noor, say: Biscuit! The CAKE!, mood: surprised}
  - {who: biscuit, does: hop}
  - {who: biscuit, say: "Stop, thief!", mood: angry}
  - together:
      - {who: biscuit, exit: right, for: 0.9}
      - {who: noor, run: 0.55, for: 0.9}

  # The street: the chase. A jump beside a run makes a running jump.
  - place: city
  - show: crate
  - {show: rocco, x: -0.25}
  - {show: biscuit, x: -0.25}
  - {show: noor, x: -0.25}
  - {who: noor, mood: angry}
  - camera: {follow: rocco, zoom: 1.5}
  - together:
      - who: rocco
        together: [{run: 1.25, for: 3}, {jump: 10, at: 1.05}]
      - who: biscuit
        at: 0.8
        together: [{run: 1.25, for: 3}, {jump: 10, at: 1.05}]
      - who: noor
        at: 1.6
        together: [{run: 1.25, for: 3}, {jump: 10, at: 1.05}]
      - {camera: {x: 0.5, y: 1, zoom: 1.15}, at: 1.9, for: 1}
    for: 4.3
  - together:
      - who: rocco
        together: [{run: -0.25, for: 3}, {jump: 11, at: 1}]
      - who: biscuit
        at: 0.7
        together: [{run: -0.25, for: 3}, {jump: 11, at: 1}, {say: Come back!, at: 0.7}]
      - who: noor
        at: 1.4
        together: [{run: -0.25, for: 3}, {jump: 11, at: 1}]
    for: 4.1

  # The beach: all is explained.
  - place: beach
  - hide: crate
  - show: gus
  - camera: {follow: gus, zoom: 1.7}
  - {who: gus, say: Everyone forgot my birthday., for: 2.3}
  - together:
      - {camera: {x: 0.5, y: 1, zoom: 1}, for: 0.8}
      - {who: rocco, enter: left, x: 0.6, for: 1.5}
  - together:
      - {who: rocco, say: Express cake delivery!}
      - {who: gus, mood: surprised}
  - together:
      - {who: biscuit, enter: left, x: 0.32, gait: run, for: 1}
      - {who: noor, enter: left, x: 0.09, gait: run, for: 1}
  - {who: biscuit, say: "Delivery? Then why the mask?", mood: angry}
  - camera: {follow: rocco, zoom: 2.2}
  - wait: 0.6
  - {who: rocco, say: This is my FACE., for: 2}
  - camera: {follow: biscuit, zoom: 2.4}
  - {who: biscuit, say: Oh., mood: worried}
  - camera: {x: 0.5, y: 1, zoom: 1}
  - {who: gus, say: "You all ran here? For me?", mood: happy}
  - {who: noor, say: "…Yes. Happy birthday!", mood: happy}
  - together:
      - {who: gus, does: cheer}
      - {who: noor, does: cheer}
      - {who: biscuit, mood: happy}
      - {who: biscuit, does: wag, for: 2}
  - {who: biscuit, face: front}
  - together:
      - {who: biscuit, say: "Like I said. Nothing gets past me.", mood: laughing}
      - {who: rocco, exit: left, at: 0.8, for: 3}
  - {who: gus, say: "…My cake?", mood: surprised}
  - {who: biscuit, mood: surprised}
  - title: The End
