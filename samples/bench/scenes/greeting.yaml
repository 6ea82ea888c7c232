# One clip of a batch: a line of its own, and one that all clips share.
style: story
size: 640x360
vars: {name: Guest}
cast:
  ada: {body: woman, x: 0.36}
  rex: {body: fox, x: 0.66, facing: left}
script:
  - {who: ada, say: "Happy birthday, ${name}!", mood: happy}
  - {who: rex, say: We have saved you a slice of cake.}
