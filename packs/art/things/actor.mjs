// The face and arm that let any thing act, and the body pack that names their elements.

import {
  INK, WHITE, box, oval, solid, flat, line, marked, group, svg,
} from './pen.mjs';

const both = (each) => each(-1) + each(1);
const mirrored = (content) => content + group('transform="scale(-1 1)"', content);
/** A pale rim keeps a dark line readable on a dark thing. */
const stroke = (d, width = 6) => line(d, '#ffffffa0', width + 4) + line(d, INK, width);
const pupil = (x, y, r) => group('id="pupils"', flat(oval(x, y, r, r * 1.12), INK), flat(oval(x + r * 0.35, y - r * 0.45, r * 0.34), WHITE));
const eyes = (white, r, dx = 0, dy = 0) => mirrored(solid(white, WHITE)) + both((side) => pupil(side * 29 + dx, -14 + dy, r));
const round = oval(31, -16, 22, 25);

const EYES = {
  open: eyes(round, 12.5),
  wide: eyes(oval(32, -19, 25, 30), 8.5, 0, -4),
  up: eyes(round, 11.5, 4, -9),
  sad: eyes('M10 -22Q14 -40 28 -38L53 -22Q56 9 31 9Q6 9 10 -22z', 12, 0, 3),
  angry: eyes('M9 -20L50 -35Q62 9 31 9Q8 9 9 -20z', 10, 0, 4),
  happy: eyes('M10 0Q4 -41 31 -41T52 0Q31 -6 10 0z', 12, 0, -5),
  heavy: eyes('M9 -22H53Q56 9 31 9Q6 9 9 -22z', 11, 0, 5),
  narrow: eyes('M9 -17L53 -24Q54 3 31 3Q9 3 9 -17z', 8.5, 0, 5),
  rolled: eyes(round, 10, 2, -14),
  wink: group('transform="scale(-1 1)"', solid(round, WHITE)) + pupil(-29, -14, 12.5) + stroke('M12 -10Q31 -28 50 -10'),
  closed: mirrored(stroke('M12 -12Q31 -2 50 -12')),
  laughing: mirrored(stroke('M12 -8Q31 -36 50 -8')),
  squeezed: mirrored(stroke('M50 -28L14 -14L50 -4')),
};
const BROWS = {
  level: mirrored(stroke('M18 -52Q32 -58 46 -52')),
  raised: mirrored(stroke('M17 -59Q33 -70 49 -57')),
  sad: mirrored(stroke('M13 -57Q30 -46 51 -43')),
  angry: mirrored(stroke('M9 -33L52 -51', 8)),
  quizzical: stroke('M-47 -49L-17 -50M17 -59Q33 -72 49 -59'),
};

const THROAT = '#7a2b3f', TONGUE = '#f58a94';
/** An open mouth: half its width, how far each lip is from its corners, and their height. */
function open(half, up, down, corner, teeth = true) {
  const lips = `M${-half} ${corner}C${-half} ${corner - up} ${half} ${corner - up} ${half} ${corner}C${half} ${corner + down} ${-half} ${corner + down} ${-half} ${corner}z`;
  const top = corner - up * 0.75, bottom = corner + down * 0.75;
  return marked(lips, THROAT,
    bottom - top > 20 ? flat(oval(0, bottom - 6.5, half * 0.5, 6), TONGUE) : '',
    teeth ? flat(box(-half * 0.6, top + 1, half * 1.2, 7, 3), WHITE) : '');
}
/** The mouths of speech; `smile` runs from -1 to 1. */
function speech(smile) {
  const shape = (half, gap, teeth) => open(half, gap * (0.3 - 0.36 * smile), gap * (0.7 + 0.36 * smile), 30 + gap * (0.1 - 0.24 * smile), teeth);
  return {
    A: stroke(`M-18 34Q0 ${35 + 8 * smile} 18 34`), B: shape(23, 20), C: shape(24, 34), D: shape(25, 50),
    E: open(16, 16, 22, 37, false), F: open(9, 12, 13, 36, false), X: stroke(`M-17 33Q0 ${36 + 13 * smile} 17 33`),
  };
}
const TONES = {plain: speech(0.2), glad: speech(1), unhappy: speech(-1)};
const MOUTHS = {
  rest: stroke('M-16 33Q0 39 16 33'), grin: open(28, -4, 36, 25), laugh: open(30, -4, 52, 22), frown: stroke('M-18 42Q0 24 18 42'),
  snarl: solid(box(-23, 27, 46, 19, 8), WHITE) + line('M-8 28v17M8 28v17', INK), gasp: open(14, 20, 24, 40, false),
  wobble: stroke('M-21 38q7 -9 14 -2t14 0t14 1'), wail: open(26, 40, 2, 54, false), snore: open(8, 9, 10, 36, false), hmm: stroke('M-8 38L18 32'),
  flat: stroke('M-15 36H15'), smirk: stroke('M-14 37Q8 44 22 28'), gape: open(19, 30, 30, 40, false),
};
const MOODS = {
  neutral: ['open', 'level', 'rest'], happy: ['happy', 'raised', 'grin'], sad: ['sad', 'sad', 'frown'], angry: ['angry', 'angry', 'snarl'],
  surprised: ['wide', 'raised', 'gasp'], worried: ['open', 'sad', 'wobble'], laughing: ['laughing', 'raised', 'laugh'],
  crying: ['squeezed', 'sad', 'wail', 'tears'], asleep: ['closed', 'level', 'snore'], thinking: ['up', 'quizzical', 'hmm'],
  bored: ['heavy', 'level', 'flat'], smug: ['heavy', 'quizzical', 'smirk'], disgusted: ['narrow', 'sad', 'wobble'], embarrassed: ['sad', 'sad', 'smirk'],
  sceptical: ['narrow', 'quizzical', 'hmm'], determined: ['angry', 'angry', 'flat'], loving: ['happy', 'sad', 'rest'], wink: ['wink', 'quizzical', 'smirk'],
  glare: ['narrow', 'angry', 'flat'], eye_roll: ['rolled', 'raised', 'flat'], yawn: ['squeezed', 'sad', 'gape'],
  pleased: ['happy', 'level', 'rest'], concerned: ['open', 'sad', 'flat'],
};

const elements = (kind, all, shown) =>
  Object.entries(all).map(([name, content]) => group(`id="${kind}-${name}"${name === shown ? '' : ' display="none"'}`, content)).join('');
const anchor = (name, x, y) => `\n  <circle id="${name}" cx="${x}" cy="${y}" r="1" fill="none"/>`;

/** It fits a circle of radius 75 about 0,0. */
const face = svg([-80, -80, 160, 160], group('id="features"',
  mirrored(flat(oval(49, 21, 12, 7.5), '#ff7d8766')),
  group('id="tears" display="none"', mirrored(solid('M48 2Q66 30 50 34Q34 32 48 2z', '#8fd8ff'))),
  elements('eyes', EYES, 'open'), group('id="brows"', elements('brows', BROWS, 'level')), elements('mouth', MOUTHS, 'rest'),
  ...Object.entries(TONES).map(([tone, shapes]) => elements(tone, shapes))));

const HANDS = {
  relaxed: 'M-9 0Q-20 8 -21 20Q-16 25 -11 18Q-12 37 -4 35Q2 40 6 34Q16 35 15 20Q15 6 9 0z',
  open: 'M-9 0Q-26 6 -27 15Q-22 21 -13 15L-15 35Q-9 42 -4 25L-1 40Q6 43 6 25L14 36Q21 34 16 18Q16 6 9 0z',
  fist: 'M-9 0Q-20 8 -16 21Q-12 31 0 30Q16 30 16 16Q16 6 9 0z',
  point: 'M-9 0Q-19 8 -14 20L-12 44Q-6 50 -2 43L-1 29Q16 30 16 16Q16 6 9 0z',
  thumb_up: 'M-9 0L-14 7H-30Q-36 13 -29 18H-15Q-12 31 0 30Q16 30 16 16Q16 6 9 0z',
};
/** It hangs from 0,0, bowed outwards. */
function arm(side) {
  const limb = (d) => line(d, INK, 11);
  const hands = Object.fromEntries(Object.entries(HANDS).map(([shape, d]) => [shape, solid(d, WHITE)]));
  return svg([-80, -10, 160, 160], group(`id="${side}-arm"${side === 'left' ? ' transform="scale(-1 1)"' : ''}`, anchor('pivot', 0, 0), limb('M0 0Q22 14 28 42'),
    group(`id="${side}-forearm"`, anchor('pivot', 28, 42), limb('M28 42Q32 62 31 82'),
      group(`id="${side}-hand" transform="translate(31 82)"`, anchor('pivot', 0, 0), elements(side, hands, 'relaxed'), solid(box(-12, -5, 24, 9, 4), WHITE)))));
}

const named = (names, each) => Object.fromEntries(names.map((name) => [name, each(name)]));
const mouths = (tone) => named(Object.keys(TONES[tone]), (shape) => `${tone}-${shape}`);
const hands = (side) => ({...named(Object.keys(HANDS), (shape) => `${side}-${shape}`), grip: `${side}-fist`});
const pack = {
  toonreel: 1,
  views: {front: 'face.svg', side: 'face.svg'},
  faces: named(Object.keys(MOODS), (mood) => {
    const [eye, brow, mouth, extra] = MOODS[mood];
    return {eyes: `eyes-${eye}`, brows: `brows-${brow}`, mouth: `mouth-${mouth}`, extra};
  }),
  blink: 'eyes-closed',
  mouths: mouths('plain'),
  tones: {
    glad: {moods: ['happy', 'laughing', 'smug', 'loving', 'wink', 'pleased'], mouths: mouths('glad')},
    unhappy: {moods: ['sad', 'angry', 'worried', 'crying', 'disgusted', 'glare', 'concerned'], mouths: mouths('unhappy')},
  },
  hands: {left: hands('left'), right: hands('right')},
  slides: {pupils: {with: 'gaze', by: [7, 6]}, features: {with: 'turn', by: [10, 0]}, brows: {with: 'brows', by: [0, -6]}},
  settings: {leg: 0},
};

const json = (value) => `${JSON.stringify(value, null, 2)}\n`;

export default {'face.svg': face, 'left-arm.svg': arm('left'), 'right-arm.svg': arm('right'), 'body.json': json(pack), 'armless.json': json({...pack, hands: undefined})};
