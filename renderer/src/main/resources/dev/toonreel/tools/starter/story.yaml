# Render it with: toonreel render THIS_FILE
# `toonreel pack list` shows the bodies, places, props and moves.
toonreel: 1
style: story
title: Hello
place: park
cast:
  ada: {looks: a woman with a red ponytail, x: 0.36}
  rex: {body: dog, x: 0.64}
script:
  - together:
      - {who: ada, does: wave_hello}
      - {who: ada, say: "Hello, world!", mood: happy}
  - {who: rex, enter: right}
  - {who: rex, say: "Did somebody say walk?"}
  - {who: ada, say: "No, Rex. I said world."}
  - {who: rex, say: Close enough!, mood: happy}
  - {who: rex, jump: 5}
  - wait: 1
