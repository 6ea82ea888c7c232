# A line-up in cast.md; see docs/make-pictures.
size: 1600x1200
place: "#fdf3e1"
acting: full
ground: 0.99
duration: 0.04
fps: 25
cast:
  Mara: {looks: "a barista, red ponytail, glasses", x: 0.05, y: 0.245, height: 215, facing: right, shadow: false, controller: {gravity: 0}}
  Dev: {looks: "he, a programmer", x: 0.15, y: 0.245, height: 215, facing: right, shadow: false, controller: {gravity: 0}}
  Imani: {looks: "a nurse", x: 0.25, y: 0.245, height: 215, facing: right, shadow: false, controller: {gravity: 0}}
  Gus: {looks: "a builder", x: 0.35, y: 0.245, height: 215, facing: right, shadow: false, controller: {gravity: 0}}
  Hana: {looks: "a receptionist, red blazer", x: 0.45, y: 0.245, height: 215, facing: right, shadow: false, controller: {gravity: 0}}
  Omar: {looks: "a chef", x: 0.55, y: 0.245, height: 215, facing: left, shadow: false, controller: {gravity: 0}}
  Mrs Pell: {looks: "70s, cardigan", x: 0.65, y: 0.245, height: 215, facing: left, shadow: false, controller: {gravity: 0}}
  Zuri: {looks: "10, pyjamas", x: 0.75, y: 0.245, height: 150, facing: left, shadow: false, controller: {gravity: 0}}
  Leo: {looks: "a boy", x: 0.85, y: 0.245, height: 150, facing: left, shadow: false, controller: {gravity: 0}}
  Amina: {looks: "a doctor, hijab", x: 0.95, y: 0.245, height: 215, facing: left, shadow: false, controller: {gravity: 0}}
  Ravi: {looks: "a pilot", x: 0.05, y: 0.490, height: 215, facing: right, shadow: false, controller: {gravity: 0}}
  Odeline: {looks: "a queen", x: 0.15, y: 0.490, height: 215, facing: right, shadow: false, controller: {gravity: 0}}
  Tom: {looks: "a pirate", x: 0.25, y: 0.490, height: 215, facing: right, shadow: false, controller: {gravity: 0}}
  Ulla: {looks: "a wild-haired inventor", x: 0.35, y: 0.490, height: 215, facing: right, shadow: false, controller: {gravity: 0}}
  Kofi: {looks: "a police officer", x: 0.45, y: 0.490, height: 215, facing: right, shadow: false, controller: {gravity: 0}}
  Ines: {looks: "a firefighter", x: 0.55, y: 0.490, height: 215, facing: left, shadow: false, controller: {gravity: 0}}
  Walter: {looks: "80, flat cap", x: 0.65, y: 0.490, height: 215, facing: left, shadow: false, controller: {gravity: 0}}
  Yuki: {looks: "an astronaut", x: 0.75, y: 0.490, height: 215, facing: left, shadow: false, controller: {gravity: 0}}
  Sanjay: {looks: "a teacher, turban, beard", x: 0.85, y: 0.490, height: 215, facing: left, shadow: false, controller: {gravity: 0}}
  Bea: {looks: "a farmer", x: 0.95, y: 0.490, height: 215, facing: left, shadow: false, controller: {gravity: 0}}
  Owen: {looks: "30s", x: 0.05, y: 0.735, height: 215, facing: right, shadow: false, controller: {gravity: 0}}
  Lucia: {looks: "in a dress", x: 0.15, y: 0.735, height: 215, facing: right, shadow: false, controller: {gravity: 0}}
  Theo: {looks: "a student", x: 0.25, y: 0.735, height: 215, facing: right, shadow: false, controller: {gravity: 0}}
  Anneke: {looks: "a manager", x: 0.35, y: 0.735, height: 215, facing: right, shadow: false, controller: {gravity: 0}}
  Bruno: {looks: "a heavy king, beard", x: 0.45, y: 0.735, height: 215, facing: right, shadow: false, controller: {gravity: 0}}
  Fatima: {looks: "a scientist", x: 0.55, y: 0.735, height: 215, facing: left, shadow: false, controller: {gravity: 0}}
  Hugo: {looks: "a wizard", x: 0.65, y: 0.735, height: 215, facing: left, shadow: false, controller: {gravity: 0}}
  Nia: {looks: "an athlete", x: 0.75, y: 0.735, height: 215, facing: left, shadow: false, controller: {gravity: 0}}
  Pedro: {looks: "a waiter", x: 0.85, y: 0.735, height: 215, facing: left, shadow: false, controller: {gravity: 0}}
  Greta: {looks: "a knight", x: 0.95, y: 0.735, height: 215, facing: left, shadow: false, controller: {gravity: 0}}
  Noreen: {looks: "an engineer", x: 0.05, y: 0.980, height: 215, facing: right, shadow: false, controller: {gravity: 0}}
  Malik: {looks: "a musician", x: 0.15, y: 0.980, height: 215, facing: right, shadow: false, controller: {gravity: 0}}
  Edith: {looks: "a detective", x: 0.25, y: 0.980, height: 215, facing: right, shadow: false, controller: {gravity: 0}}
  Jorge: {looks: "a cowboy", x: 0.35, y: 0.980, height: 215, facing: right, shadow: false, controller: {gravity: 0}}
  Priya: {looks: "a superhero", x: 0.45, y: 0.980, height: 215, facing: right, shadow: false, controller: {gravity: 0}}
  Ivan: {looks: "a courier", x: 0.55, y: 0.980, height: 215, facing: left, shadow: false, controller: {gravity: 0}}
  Chloe: {looks: "an artist", x: 0.65, y: 0.980, height: 215, facing: left, shadow: false, controller: {gravity: 0}}
  Samuel: {looks: "a banker", x: 0.75, y: 0.980, height: 215, facing: left, shadow: false, controller: {gravity: 0}}
  Mia: {looks: "7", x: 0.85, y: 0.980, height: 150, facing: left, shadow: false, controller: {gravity: 0}}
  Rosa: {looks: "a grandmother", x: 0.95, y: 0.980, height: 215, facing: left, shadow: false, controller: {gravity: 0}}
