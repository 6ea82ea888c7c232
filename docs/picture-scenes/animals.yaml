# A line-up in cast.md; see docs/make-pictures.
size: 1730x1000
place: "#fdf3e1"
acting: full
ground: 0.99
duration: 0.04
fps: 25
cast:
  fox: {body: fox, wears: [waistcoat], x: 0.046, y: 0.245, height: 192, facing: right, shadow: false, controller: {gravity: 0}}
  wolf: {body: wolf, x: 0.122, y: 0.245, height: 236, facing: right, shadow: false, controller: {gravity: 0}}
  bear: {body: bear, wears: [scarf], x: 0.198, y: 0.245, height: 236, facing: right, shadow: false, controller: {gravity: 0}}
  panda: {body: panda, x: 0.274, y: 0.245, height: 236, facing: right, shadow: false, controller: {gravity: 0}}
  rabbit: {body: rabbit, wears: [dress], x: 0.350, y: 0.245, height: 186, facing: right, shadow: false, controller: {gravity: 0}}
  mouse: {body: mouse, x: 0.426, y: 0.245, height: 148, facing: right, shadow: false, controller: {gravity: 0}}
  squirrel: {body: squirrel, x: 0.502, y: 0.245, height: 153, facing: right, shadow: false, controller: {gravity: 0}}
  beaver: {body: beaver, x: 0.578, y: 0.245, height: 192, facing: right, shadow: false, controller: {gravity: 0}}
  badger: {body: badger, wears: [cardigan], x: 0.654, y: 0.245, height: 192, facing: right, shadow: false, controller: {gravity: 0}}
  hedgehog: {body: hedgehog, x: 0.730, y: 0.245, height: 166, facing: right, shadow: false, controller: {gravity: 0}}
  lion: {body: lion, wears: [crown], x: 0.806, y: 0.245, height: 236, facing: right, shadow: false, controller: {gravity: 0}}
  tiger: {body: tiger, x: 0.882, y: 0.245, height: 236, facing: right, shadow: false, controller: {gravity: 0}}
  pig: {body: pig, wears: [overalls], x: 0.958, y: 0.245, height: 192, facing: right, shadow: false, controller: {gravity: 0}}
  cow: {body: cow, x: 0.046, y: 0.490, height: 236, facing: right, shadow: false, controller: {gravity: 0}}
  sheep: {body: sheep, x: 0.122, y: 0.490, height: 203, facing: right, shadow: false, controller: {gravity: 0}}
  monkey: {body: monkey, x: 0.198, y: 0.490, height: 192, facing: right, shadow: false, controller: {gravity: 0}}
  elephant: {body: elephant, x: 0.274, y: 0.490, height: 236, facing: right, shadow: false, controller: {gravity: 0}}
  frog: {body: frog, x: 0.350, y: 0.490, height: 153, facing: right, shadow: false, controller: {gravity: 0}}
  tortoise: {body: tortoise, x: 0.426, y: 0.490, height: 153, facing: right, shadow: false, controller: {gravity: 0}}
  dragon: {body: dragon, x: 0.502, y: 0.490, height: 236, facing: right, shadow: false, controller: {gravity: 0}}
  owl: {body: owl, wears: [round_glasses], x: 0.578, y: 0.490, height: 159, facing: right, shadow: false, controller: {gravity: 0}}
  duck: {body: duck, wears: [raincoat], x: 0.654, y: 0.490, height: 154, facing: right, shadow: false, controller: {gravity: 0}}
  penguin: {body: penguin, wears: [bow_tie], x: 0.730, y: 0.490, height: 180, facing: right, shadow: false, controller: {gravity: 0}}
  hen: {body: hen, x: 0.806, y: 0.490, height: 167, facing: right, shadow: false, controller: {gravity: 0}}
  horse: {body: horse, x: 0.882, y: 0.490, height: 236, facing: right, shadow: false, controller: {gravity: 0}}
  donkey: {body: donkey, x: 0.958, y: 0.490, height: 205, facing: right, shadow: false, controller: {gravity: 0}}
  zebra: {body: zebra, x: 0.046, y: 0.735, height: 236, facing: right, shadow: false, controller: {gravity: 0}}
  unicorn: {body: unicorn, x: 0.122, y: 0.735, height: 235, facing: right, shadow: false, controller: {gravity: 0}}
  goat: {body: goat, x: 0.198, y: 0.735, height: 206, facing: right, shadow: false, controller: {gravity: 0}}
  deer: {body: deer, x: 0.274, y: 0.735, height: 231, facing: right, shadow: false, controller: {gravity: 0}}
  giraffe: {body: giraffe, x: 0.350, y: 0.735, height: 236, facing: right, shadow: false, controller: {gravity: 0}}
  hippo: {body: hippo, x: 0.426, y: 0.735, height: 236, facing: right, shadow: false, controller: {gravity: 0}}
  crocodile: {body: crocodile, x: 0.502, y: 0.735, height: 236, facing: right, shadow: false, controller: {gravity: 0}}
  dinosaur: {body: dinosaur, x: 0.578, y: 0.735, height: 236, facing: right, shadow: false, controller: {gravity: 0}}
  raccoon: {body: raccoon, x: 0.654, y: 0.735, height: 153, facing: right, shadow: false, controller: {gravity: 0}}
  koala: {body: koala, x: 0.730, y: 0.735, height: 153, facing: right, shadow: false, controller: {gravity: 0}}
  meerkat: {body: meerkat, x: 0.806, y: 0.735, height: 190, facing: right, shadow: false, controller: {gravity: 0}}
  otter: {body: otter, x: 0.882, y: 0.735, height: 190, facing: right, shadow: false, controller: {gravity: 0}}
  mole: {body: mole, x: 0.958, y: 0.735, height: 140, facing: right, shadow: false, controller: {gravity: 0}}
  leopard: {body: leopard, x: 0.046, y: 0.980, height: 236, facing: right, shadow: false, controller: {gravity: 0}}
  rhino: {body: rhino, x: 0.122, y: 0.980, height: 236, facing: right, shadow: false, controller: {gravity: 0}}
  crow: {body: crow, x: 0.198, y: 0.980, height: 154, facing: right, shadow: false, controller: {gravity: 0}}
  parrot: {body: parrot, x: 0.274, y: 0.980, height: 164, facing: right, shadow: false, controller: {gravity: 0}}
  goose: {body: goose, x: 0.350, y: 0.980, height: 171, facing: right, shadow: false, controller: {gravity: 0}}
  ant: {body: ant, x: 0.426, y: 0.980, height: 174, facing: right, shadow: false, controller: {gravity: 0}}
  grasshopper: {body: grasshopper, x: 0.502, y: 0.980, height: 206, facing: right, shadow: false, controller: {gravity: 0}}
  bee: {body: bee, x: 0.578, y: 0.980, height: 169, facing: right, shadow: false, controller: {gravity: 0}}
  robot: {body: robot, x: 0.654, y: 0.980, height: 197, facing: right, shadow: false, controller: {gravity: 0}}
  alien: {body: alien, x: 0.730, y: 0.980, height: 209, facing: right, shadow: false, controller: {gravity: 0}}
  troll: {body: troll, x: 0.806, y: 0.980, height: 236, facing: right, shadow: false, controller: {gravity: 0}}
  skeleton: {body: skeleton, x: 0.882, y: 0.980, height: 236, facing: right, shadow: false, controller: {gravity: 0}}
