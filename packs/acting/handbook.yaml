# How actors carry themselves. A pose gives degrees for joints, as a move does, and may place hands:
#   right: [FROM, AHEAD, DOWN, SHAPE, WRIST]
# as docs/moves.md describes under Poses, so that one pose suits every body.

# Units a second, with `acting: full`.
walks: {usual: 3, sad: 2.1, crying: 2.1, bored: 2.2, thinking: 2.3, asleep: 1.6, embarrassed: 2.6, angry: 3.45, determined: 3.45, happy: 3.2}

# What the body does while a mood lasts. A walk keeps all but the hands.
attitudes:
  pleased: {torso: 1.5, head: 3}
  concerned: {torso: -2, head: -3}
  happy: {torso: 4, head: 5, sy: 0.01, tail: -14, right: [side, 0.3, 0.92, open, 14], left: [side, 0.34, 0.9, open, 14]}
  laughing: {torso: 6, head: 10, tail: -14, right: [across, 0, 0.58, relaxed, 0], left: [side, 0.3, 0.88, relaxed, 10]}
  loving: {torso: 2, head: 7, tail: -12, right: [chest, 0.42, 0.22, relaxed, 20], left: [chest, 0.24, 0.28, relaxed, 20]}
  sad: {torso: -6, head: -11, tail: 45, left ear: 16, right ear: 16, right: [chest, 0.04, 1.02, relaxed, 0], left: [chest, 0.04, 1.02, relaxed, 0]}
  crying: {torso: -7, head: -11, tail: 45, right: [head, 0.36, 0.12, fist, 20], left: [chest, 0.04, 1, relaxed, 0]}
  angry: {torso: -7, head: 3, tail: -24, left ear: 12, right ear: 12, right: [hip, 0.12, 0.12, fist, -10], left: [hip, 0.14, 0.12, fist, -10]}
  determined: {torso: -2, head: -2, tail: -16, right: [hip, 0.08, 0.15, fist, 0], left: [hip, 0.1, 0.15, fist, 0]}
  worried: {torso: -3, head: -8, sy: -0.008, tail: 50, left ear: 12, right ear: 12, right: [chest, 0.36, 0.36, grip, 24], left: [chest, 0.24, 0.38, grip, 24]}
  embarrassed: {torso: -3, head: -10, tail: 18, right: [head, 1, 0.24, relaxed, 30], left: [chest, 0.04, 0.98, relaxed, 0]}
  surprised: {torso: 7, head: 2, dx: -8, tail: -26, right: [side, 0.46, 0.8, open, 30], left: [side, 0.5, 0.76, open, 30]}
  thinking: {torso: 2, head: 8, right: [mouth, 0, 0.3, fist, 14], left: [across, 0.18, 0.52, relaxed, 0]}
  sceptical: {torso: 4, head: -5, right: [across, 0.27, 0.32, fist, 10], left: [across, 0.24, 0.4, fist, 10]}
  smug: {torso: 5, head: 8, tail: -18, right: [across, 0.27, 0.32, fist, 10], left: [across, 0.24, 0.4, fist, 10]}
  bored: {torso: -3, head: 6, tail: 14, right: [chest, 0.02, 1.02, relaxed, 0], left: [chest, 0.04, 1.02, relaxed, 0]}
  disgusted: {torso: 8, head: -3, dx: -6, right: [chest, 0.26, 0.22, fist, 20], left: [side, 0.54, 0.24, open, 50]}
  asleep: {torso: -5, head: -16, tail: 20, right: [chest, 0.02, 1.02, relaxed, 0], left: [chest, 0.04, 1.02, relaxed, 0]}

# Ways to stand in any other mood, and for the hands that an attitude leaves free. Each actor has one.
stances:
  - {right: [chest, -0.03, 0.985, relaxed, 6], left: [chest, 0.1, 0.98, relaxed, 4]}
  - {torso: 1.5, head: -2, right: [hip, 0.03, -0.1, relaxed, -30], left: [chest, 0.1, 0.98, relaxed, 4]}
  - {head: 2, right: [chest, 0.3, 0.52, relaxed, 10], left: [chest, 0.2, 0.5, relaxed, 10]}
  - {torso: 1, head: -1, right: [chest, -0.06, 0.96, relaxed, 6], left: [chest, 0.14, 0.95, relaxed, 8]}
  - {torso: -1, head: 2, right: [chest, -0.03, 0.985, relaxed, 6], left: [hip, 0.03, -0.1, relaxed, -30]}
  - {head: -2, right: [across, 0.16, 0.6, relaxed, 6], left: [chest, 0.1, 0.98, relaxed, 4]}

# What a listener may change to during a long line.
shifts:
  - {torso: -2, head: 6, right: [mouth, 0, 0.3, fist, 14], left: [across, 0.18, 0.52, relaxed, 0]}
  - {torso: 3, head: -4, right: [hip, 0.03, -0.1, relaxed, -30], left: [chest, 0.1, 0.98, relaxed, 4]}
  - {torso: -4, head: 7, right: [chest, 0.3, 0.52, relaxed, 10], left: [chest, 0.2, 0.5, relaxed, 10]}
  - {torso: 2, head: 7}
  - {torso: -3, head: -4}

# A clause gets one gesture, for the first of its cues that a gesture suits, else for `any`.
# A mood that has gestures of its own uses only those. The left arm is the far one, and shows best.
# A forearm that lies level looks like a robot's, so each slopes up or down.
gestures:
  - {for: any you, pose: {torso: -3, head: 3, left: [side, 0.62, 0.72, open, 12]}}
  - {for: any, pose: {torso: 1, head: -3, left: [side, 0.58, 0.18, open, -14]}}
  - {for: any, pose: {torso: -3, head: -3, right: [chest, 0.44, 0.26, open, 6]}}
  - {for: any, pose: {torso: 2, head: 5, left: [side, 0.46, 0.06, relaxed, -24]}}
  - {for: any me, pose: {torso: -3, head: -5}}
  - {for: any you, pose: {torso: 3, head: 6}}
  - {for: any big, pose: {torso: 2, head: 3, right: [side, 0.56, 0.74, open, 16], left: [side, 0.62, 0.7, open, 16]}}
  - {for: any list, pose: {torso: -3, head: -2, right: [chest, 0.42, 0.28, open, 0], left: [side, 0.56, 0.2, open, -6]}}
  - {for: question, pose: {torso: 3, head: 7, right: [side, 0.5, 0.12, open, -46], left: [side, 0.56, 0.1, open, -46]}}
  - {for: question, pose: {torso: -5, head: 8, left: [side, 0.66, 0.2, open, -30]}}
  - {for: question, pose: {torso: -4, head: -6, left: [side, 0.64, 0.7, open, 20]}}
  - {for: denial, pose: {torso: 4, head: -4, left: [side, 0.52, 0.04, open, 26, over]}, shake: true}
  - {for: denial, pose: {torso: 3, head: -3, right: [chest, 0.36, 0.1, open, 30], left: [side, 0.5, 0.06, open, 26, over]}, shake: true}
  - {for: denial, pose: {torso: 2, head: -5, left: [side, 0.66, 0.66, open, 34, over]}, shake: true}
  - {for: list, pose: {head: 3, left: [side, 0.5, -0.04, point, 14]}}
  - {for: list, pose: {torso: -2, head: -4, right: [chest, 0.56, 0.3, point, -10], left: [side, 0.5, 0.2, open, -20]}}
  - {for: greeting, pose: {torso: 2, head: 5, left: [side, 0.58, -0.2, open, 10]}}
  - {for: me, pose: {torso: 3, head: 2, right: [chest, 0.3, 0.2, open, 20]}}
  - {for: you, pose: {torso: -5, head: 4, left: [side, 0.8, 0.26, open, -18]}}
  - {for: big, pose: {torso: 3, head: 6, right: [side, 0.78, 0.04, open, -10], left: [side, 0.82, -0.04, open, -10]}}
  - {for: small, pose: {torso: -4, head: -5, left: [side, 0.46, 0.02, grip, 10]}}
  - {for: assent, pose: {head: -4, left: [side, 0.62, 0.22, thumb_up, -22]}}
  - {for: assent, pose: {torso: -2, head: -6, left: [side, 0.58, 0.18, open, -14]}}
  - {for: any you question, moods: angry determined disgusted, pose: {torso: -10, head: 6, left: [side, 1.2, 0.06, point, 0]}}
  - {for: any me big, moods: angry determined, pose: {torso: -7, head: 3, left: [side, 0.56, -0.16, fist, 20]}}
  - {for: any denial list, moods: angry determined disgusted, pose: {torso: -10, head: 7, right: [side, 0.3, 0.96, fist, 24], left: [side, 0.44, 0.92, fist, 24]}}
  - {for: any question, moods: angry, pose: {torso: -11, head: 9, right: [hip, 0.04, -0.14, fist, -30], left: [hip, 0.04, -0.14, fist, -30]}}
  - {for: big denial, moods: angry, pose: {torso: -8, head: 4, right: [side, 0.46, 0, fist, 24], left: [side, 0.52, -0.04, fist, 24]}}
  - {for: any me, moods: worried embarrassed, pose: {torso: 2, head: -7, right: [mouth, 0.02, 0.3, fist, 20], left: [across, 0.18, 0.52, grip, 10]}}
  - {for: any question you, moods: worried embarrassed, pose: {torso: -4, head: 2, right: [chest, 0.44, 0.2, grip, 24], left: [chest, 0.24, 0.27, grip, 24]}}
  - {for: any question, moods: worried embarrassed, pose: {torso: -3, head: -10, sy: -0.015, right: [across, 0.3, 0.2, open, 20], left: [across, 0.26, 0.3, open, 20]}}
  - {for: denial, moods: worried embarrassed, pose: {torso: 7, head: -7, dx: -6, right: [chest, 0.3, 0.14, open, 30], left: [side, 0.4, 0.06, open, 26, over]}, shake: true}
  - {for: any question you, moods: sad bored, pose: {torso: -5, head: -7, left: [side, 0.46, 0.82, open, 10]}}
  - {for: any me, moods: sad, pose: {torso: -7, head: -13, right: [chest, 0.3, 0.26, relaxed, 20]}}
  - {for: any denial, moods: sad, pose: {torso: -8, head: -14, right: [across, 0.3, 0.5, relaxed, 10]}, shake: true}
  - {for: big me, moods: happy laughing, pose: {torso: 5, head: 8, right: [side, 0.76, -0.3, open, 0], left: [side, 0.8, -0.38, open, 0]}}
  - {for: any you question, moods: happy laughing loving, pose: {torso: 4, head: 6, right: [side, 0.7, 0.14, open, -22], left: [side, 0.78, 0.06, open, -22]}}
  - {for: any greeting, moods: happy laughing, pose: {torso: 4, head: 7, right: [side, 0.5, 0.8, open, 20], left: [side, 0.7, -0.3, open, -6]}}
  - {for: any you, moods: happy laughing, pose: {torso: 3, head: 8, right: [side, 0.56, 0.76, open, 20], left: [side, 0.84, 0.06, open, -20]}}
  - {for: assent, moods: happy laughing, pose: {torso: 3, head: 5, left: [side, 0.64, 0.16, thumb_up, -26]}}
  - {for: any, moods: surprised, pose: {torso: 8, head: 4, dx: -8, right: [side, 0.5, -0.04, open, 10], left: [side, 0.54, -0.1, open, 10]}}
  - {for: any me, moods: surprised loving, pose: {torso: 6, head: 3, right: [chest, 0.3, 0.18, open, 20], left: [side, 0.56, 0.72, open, 16]}}

# What a stressed word adds to the pose, for as long as it lasts: anger strikes down, and joy bounces up.
beats:
  usual: {torso: -1.2}
  angry: {torso: -5, head: -6, sy: -0.006}
  determined: {torso: -3, head: -5}
  happy: {torso: 2, head: 2, sy: 0.022}
  laughing: {torso: 3, head: 3, sy: 0.022}
  surprised: {torso: 2, sy: 0.015}
  worried: {torso: 1.5, head: -2}
  sad: {head: -2}

# The words that make a clause of each kind. A question mark and a row of commas do so too.
cues:
  greeting: hello hi hey welcome goodbye bye greetings howdy hiya farewell hola bonjour hallo
  denial: no not never nope nothing nobody none stop don't can't won't didn't doesn't isn't aren't wasn't couldn't shouldn't haven't cannot
  list: first second third firstly secondly finally next remember important tip step
  big: huge enormous giant massive everything everyone everybody whole entire all biggest amazing wonderful incredible
  small: tiny little small bit slightly almost
  assent: yes yeah yep perfect great excellent exactly deal
  me: i i'm i've i'll i'd me my mine myself
  you: you your yours you're you've you'll yourself

# Words that give a line with no stated mood a mild one. A denial before a glad word turns it.
hints:
  pleased: thanks thank great good love lovely wonderful perfect brilliant excellent fantastic amazing awesome glad happy welcome hello hi congratulations delicious beautiful nice fun yay hooray best delighted enjoy well-done ha haha
  concerned: sorry afraid unfortunately problem wrong lost broken late worried bad terrible awful sick ill hurt hurts pain died dead danger dangerous trouble mistake missing failed oops scared emergency careful stuck alone fired cancelled crashed
  surprised: wow whoa woah

# The face of one who hears a line in each mood.
reactions: {happy: pleased, laughing: pleased, loving: pleased, pleased: pleased, sad: concerned, crying: concerned, worried: concerned, concerned: concerned, embarrassed: concerned, angry: worried, disgusted: concerned, surprised: concerned, smug: sceptical}

# Degrees that a loose part swings for each pixel that the body leaves it behind, across and down;
# and the share of a lean that it undoes by hanging.
springs:
  hair: {across: 0.55, down: 0.35, hangs: 0.7}
  skirt: {across: 0.14, down: 0, hangs: 0}
  cape: {across: 0.5, down: 0.2, hangs: 0.7}
  tail: {across: 0.2, down: 0.7, hangs: 0}
  left ear: {across: -0.3, down: 0.3, hangs: 0}
  right ear: {across: -0.3, down: -0.3, hangs: 0}

# Rows of poses: each is reached `over` so many seconds and then held. `tilt` turns what the hand holds, and `mouth` shapes the lips.
# A place by the mouth is for the near rim of that. With `stays`, the last pose lasts until the hand has other work.
routines:
  drink:
    - {over: 0.55, tilt: 14, mouth: F, pose: {head: 2, right: [mouth, 0.06, 0.05, grip, 0]}}
    - {over: 0.35, hold: 0.55, tilt: 48, mouth: F, pose: {head: 13, torso: 3, right: [mouth, 0.02, 0, grip, 20]}}
  eat:
    - {over: 0.5, hold: 0.15, mouth: D, pose: {head: -3, right: [mouth, 0.02, 0, grip, 10]}}
    - {over: 0.3, mouth: A, pose: {head: 3, right: [mouth, 0.18, 0.28, grip, 0]}}
    - {over: 0.14, mouth: F, pose: {head: 1, right: [mouth, 0.18, 0.3, grip, 0]}}
    - {over: 0.14, mouth: A, pose: {head: 3, right: [mouth, 0.18, 0.3, grip, 0]}}
    - {over: 0.3, hold: 0.12, mouth: D, pose: {head: -3, right: [mouth, 0.02, 0, grip, 10]}}
  read:
    - {over: 0.55, hold: 1.1, stays: true, tilt: -8, pose: {head: -11, torso: -2, right: [chest, 0.62, 0.26, grip, 0], left: [chest, 0.7, 0.36, grip, 0]}}
  phone:
    - {over: 0.6, hold: 0.4, stays: true, tilt: 8, pose: {head: 5, right: [head, 1, 0.3, grip, 10]}}
  write:
    - {over: 0.5, tilt: 0, pose: {head: -14, torso: -3, right: [chest, 0.5, 0.48, grip, 0], left: [chest, 0.72, 0.56, open, -20]}}
    - {over: 0.22, pose: {head: -14, torso: -3, right: [chest, 0.62, 0.44, grip, 10], left: [chest, 0.72, 0.56, open, -20]}}
    - {over: 0.2, pose: {head: -14, torso: -3, right: [chest, 0.52, 0.52, grip, 0], left: [chest, 0.72, 0.56, open, -20]}}
    - {over: 0.22, pose: {head: -15, torso: -3, right: [chest, 0.64, 0.48, grip, 10], left: [chest, 0.72, 0.56, open, -20]}}
    - {over: 0.2, hold: 0.2, pose: {head: -15, torso: -3, right: [chest, 0.54, 0.54, grip, 0], left: [chest, 0.72, 0.56, open, -20]}}
  type:
    - {over: 0.5, pose: {head: -12, right: [chest, 0.58, 0.4, grip, 0], left: [chest, 0.66, 0.3, point, -40]}}
    - {over: 0.16, pose: {head: -12, right: [chest, 0.58, 0.41, grip, 0], left: [chest, 0.64, 0.38, point, -50]}}
    - {over: 0.16, pose: {head: -12, right: [chest, 0.58, 0.4, grip, 0], left: [chest, 0.68, 0.3, point, -40]}}
    - {over: 0.16, hold: 0.3, pose: {head: -13, right: [chest, 0.58, 0.41, grip, 0], left: [chest, 0.62, 0.38, point, -50]}}
  none:
    - {over: 0.55, hold: 0.3, tilt: 12, pose: {head: -5, torso: -2, right: [chest, 0.7, 0.1, grip, 0]}}
    - {over: 0.4, hold: 0.35, tilt: -14, pose: {head: 3, torso: 2, right: [chest, 0.72, 0.04, grip, -14]}}
  hat:
    - {over: 0.45, hold: 0.05, pose: {head: -8, torso: -2, right: [head, 0.8, -0.36, grip, 30]}}
  hat done:
    - {over: 0.22, hold: 0.08, pose: {head: 5, torso: 2, sy: 0.015, right: [head, 0.8, -0.26, grip, 40]}}
  glasses:
    - {over: 0.45, hold: 0.05, pose: {head: -7, right: [head, 0.45, 0.08, grip, 10]}}
  glasses done:
    - {over: 0.22, hold: 0.08, pose: {head: 4, right: [head, 0.66, 0.04, grip, 20]}}
  clothes:
    - {over: 0.4, hold: 0.05, pose: {head: -12, torso: -5, sy: -0.03, right: [across, 0.2, 0.1, grip, 20], left: [across, 0.16, 0.2, grip, 20]}}
  clothes done:
    - {over: 0.2, hold: 0.15, pose: {head: 4, torso: 4, sy: 0.02, right: [side, 0.4, 0.7, open, 20], left: [side, 0.4, 0.7, open, 20]}}
  pocket:
    - {over: 0.3, hold: 0.02, pose: {head: -6, right: [chest, -0.08, 0.84, grip, 0]}}
  wind_up:
    - {over: 0.5, hold: 0.08, pose: {torso: 9, head: -3, dx: -12, right: [chest, -0.4, 0.75, grip, 0], left: [chest, 0.7, 0.4, open, 0]}}
    - {over: 0.26, pose: {torso: -8, head: 8, dx: 8, right: [chest, 0.86, 0.2, grip, 0], left: [chest, 0, 0.85, relaxed, 0]}}
  hug:
    - {over: 0.4, pose: {torso: 3, head: 5, right: [side, 0.6, 0.66, open, 16], left: [side, 0.56, 0.72, open, 16]}}
  sneak:
    - {over: 0.3, pose: {torso: -17, head: 13, dy: 30, tail: 16, right: [chest, 0.5, 0.3, relaxed, -60], left: [chest, 0.66, 0.22, relaxed, -60]}}
