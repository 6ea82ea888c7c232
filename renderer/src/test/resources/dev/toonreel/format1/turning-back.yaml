fps: 8
cast: {ada: {body: person, facing: left}}
script:
  - {who: ada, does: groove, for: 0.5}
  - wait: 0.5
