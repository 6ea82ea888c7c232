# A line-up in cast.md; see docs/make-pictures.
size: 1600x900
place: "#fdf3e1"
acting: full
ground: 0.99
duration: 0.04
fps: 25
cast:
  fox: {body: fox, wears: [waistcoat], x: 0.066, y: 0.325, height: 227, facing: right, shadow: false, controller: {gravity: 0}}
  wolf: {body: wolf, x: 0.176, y: 0.325, height: 283, facing: right, shadow: false, controller: {gravity: 0}}
  bear: {body: bear, wears: [scarf], x: 0.286, y: 0.325, height: 287, facing: right, shadow: false, controller: {gravity: 0}}
  panda: {body: panda, x: 0.396, y: 0.325, height: 287, facing: right, shadow: false, controller: {gravity: 0}}
  rabbit: {body: rabbit, wears: [dress], x: 0.505, y: 0.325, height: 219, facing: right, shadow: false, controller: {gravity: 0}}
  mouse: {body: mouse, x: 0.615, y: 0.325, height: 175, facing: right, shadow: false, controller: {gravity: 0}}
  squirrel: {body: squirrel, x: 0.725, y: 0.325, height: 180, facing: right, shadow: false, controller: {gravity: 0}}
  beaver: {body: beaver, x: 0.835, y: 0.325, height: 227, facing: right, shadow: false, controller: {gravity: 0}}
  badger: {body: badger, wears: [cardigan], x: 0.945, y: 0.325, height: 227, facing: right, shadow: false, controller: {gravity: 0}}
  hedgehog: {body: hedgehog, x: 0.066, y: 0.650, height: 196, facing: right, shadow: false, controller: {gravity: 0}}
  lion: {body: lion, wears: [crown], x: 0.176, y: 0.650, height: 305, facing: right, shadow: false, controller: {gravity: 0}}
  tiger: {body: tiger, x: 0.286, y: 0.650, height: 283, facing: right, shadow: false, controller: {gravity: 0}}
  pig: {body: pig, wears: [overalls], x: 0.396, y: 0.650, height: 227, facing: right, shadow: false, controller: {gravity: 0}}
  cow: {body: cow, x: 0.505, y: 0.650, height: 287, facing: right, shadow: false, controller: {gravity: 0}}
  sheep: {body: sheep, x: 0.615, y: 0.650, height: 240, facing: right, shadow: false, controller: {gravity: 0}}
  monkey: {body: monkey, x: 0.725, y: 0.650, height: 227, facing: right, shadow: false, controller: {gravity: 0}}
  elephant: {body: elephant, x: 0.835, y: 0.650, height: 287, facing: right, shadow: false, controller: {gravity: 0}}
  frog: {body: frog, x: 0.945, y: 0.650, height: 180, facing: right, shadow: false, controller: {gravity: 0}}
  tortoise: {body: tortoise, x: 0.176, y: 0.975, height: 180, facing: right, shadow: false, controller: {gravity: 0}}
  dragon: {body: dragon, x: 0.286, y: 0.975, height: 287, facing: right, shadow: false, controller: {gravity: 0}}
  owl: {body: owl, wears: [round_glasses], x: 0.396, y: 0.975, height: 188, facing: right, shadow: false, controller: {gravity: 0}}
  duck: {body: duck, wears: [raincoat], x: 0.505, y: 0.975, height: 181, facing: right, shadow: false, controller: {gravity: 0}}
  penguin: {body: penguin, wears: [bow_tie], x: 0.615, y: 0.975, height: 212, facing: right, shadow: false, controller: {gravity: 0}}
  hen: {body: hen, x: 0.725, y: 0.975, height: 197, facing: right, shadow: false, controller: {gravity: 0}}
  robot: {body: robot, x: 0.835, y: 0.975, height: 233, facing: right, shadow: false, controller: {gravity: 0}}
