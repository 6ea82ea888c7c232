size: 1500x500
place: "#fdf3e3"
cast:
  person: {body: person, x: 0.09, height: 864}
  kid: {body: kid, x: 0.235, height: 640, facing: right, mood: happy}
  bird: {body: bird, x: 0.37, height: 352, facing: right}
  dog: {body: dog, x: 0.54, height: 528, facing: left, mood: happy}
  cat: {body: cat, x: 0.705, height: 416}
  monster: {body: monster, x: 0.88, height: 736, mood: happy}
