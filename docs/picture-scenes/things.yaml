size: 1500x400
place: "#fdf3e1"
cast:
  actor0: {body: cloud, x: 0.07, y: 0.56, height: 230, mood: sad, shadow: false, controller: {gravity: 0}}
  actor1: {body: toaster, x: 0.205, y: 0.56, height: 280, mood: happy, shadow: false, controller: {gravity: 0}}
  actor2: {body: pencil, x: 0.32, y: 0.56, height: 400, mood: thinking, shadow: false, controller: {gravity: 0}}
  actor3: {body: sun, x: 0.435, y: 0.56, height: 320, mood: laughing, shadow: false, controller: {gravity: 0}}
  actor4: {body: mug, x: 0.560, y: 0.56, height: 320, mood: asleep, shadow: false, controller: {gravity: 0}}
  actor5: {body: rock, x: 0.685, y: 0.56, height: 320, mood: angry, shadow: false, controller: {gravity: 0}}
  actor6: {body: 🎃, x: 0.810, y: 0.56, height: 320, mood: neutral, shadow: false, controller: {gravity: 0}}
  actor7: {body: light_bulb, x: 0.935, y: 0.56, height: 320, mood: surprised, shadow: false, controller: {gravity: 0}}
props:
  phone: {x: 0.060, y: 0.93, height: 240}
  laptop: {x: 0.185, y: 0.93, height: 240}
  clipboard: {x: 0.310, y: 0.93, height: 240}
  box: {x: 0.435, y: 0.93, height: 240}
  watering_can: {x: 0.560, y: 0.93, height: 240}
  lantern: {x: 0.685, y: 0.93, height: 240}
  trophy: {x: 0.810, y: 0.93, height: 240}
  basket: {x: 0.935, y: 0.93, height: 240}
script:
  - wait: 1
