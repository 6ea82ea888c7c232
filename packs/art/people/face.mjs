// The face that everyone shares: an eye on each side, brows and a mouth, each drawn about 0,0.
// A body's slots put them on its head, and narrow the far side as it turns.
import { DARK, along, arc, back, cornered, dot, flipped, group, hidden, hoop, join, lerp, line, lines, moved, oval, patch, ring, shape, steps, tint } from './pen.mjs';

export const LID = '#f6c19c';
export const IRIS = '#7a4a2c';
const LIPS = '#c2384f';
const [RX, RY] = [12.4, 14];
const stroke = (list, width) => line(list, width, DARK);

/** A brush stroke along a curve, by its width at the start, the middle and the end. */
function brushed(list, [start, middle, end]) {
  const all = along(list, 6);
  const side = (way) => all.map(([x, y], i) => {
    const [a, b, t] = [all[Math.max(0, i - 1)], all[Math.min(all.length - 1, i + 1)], i / (all.length - 1)];
    const out = (way * (t < 0.5 ? lerp(start, middle, t * 2) : lerp(middle, end, t * 2 - 1))) / 2 / Math.hypot(b[0] - a[0], b[1] - a[1]);
    return [x + (b[1] - a[1]) * out, y - (b[0] - a[0]) * out, false];
  });
  const cap = (p, q, width) => [[0, 1].map((i) => p[i] + ((p[i] - q[i]) * width) / 2 / Math.hypot(p[0] - q[0], p[1] - q[1]))];
  return patch(join(side(1), cap(all.at(-1), all.at(-2), end), back(side(-1)), cap(all[0], all[1], start)), DARK);
}

/** Each open eye: where its upper lid crosses, inner then outer, and its lower lid, in shares of its radius. */
const OPEN = {
  open: { look: [0, -0.6] },
  happy: { low: 0.74, look: [0, -0.6] },
  sad: { top: [-0.8, -0.1], look: [0, 1.5] },
  angry: { top: [0, -0.7], low: 0.8, pupil: 0.88 },
  wide: { size: 1.18, pupil: 0.64 },
  worried: { top: [-0.97, -0.5], pupil: 0.84 },
  up: { look: [2.5, -3.4], fixed: true, pupil: 0.84 },
  heavy: { top: [-0.1, -0.04], lidded: true, look: [0, 1.5] },
  sly: { top: [-0.2, -0.3], low: 0.66, lidded: true },
  narrow: { top: [-0.02, -0.3], low: 0.5, pupil: 0.9 },
  keen: { top: [-0.4, -0.76] },
  aside: { top: [-0.7, -0.42], look: [-3.5, 2.5], fixed: true, pupil: 0.9 },
  rolled: { top: [-0.5, -0.5], lidded: true, look: [1.5, -6.5], fixed: true, pupil: 0.85 },
  soft: { top: [-0.8, -0.5], pupil: 1.1, sparkle: true },
};
const SHUT = { closed: '-12,3 0,7 12,3', asleep: '-12,3 0,10 12,3', laughing: '-12,5 0,-5 12,5', squeezed: '11,-6 -10,2! 12,7' };
const ODD = { wink: ['laughing', 'happy'], squint: ['narrow', 'keen'] };

function openEye({ top, low, size = 1, pupil = 1, look = [0, 0], fixed, lidded, sparkle }, side) {
  const [rx, ry] = [RX * size, RY * size];
  const angle = (share) => (Math.asin(share) * 180) / Math.PI;
  const [inner, outer] = top ? top.map(angle) : [-70, -70];
  const floor = low ? angle(low) : 70;
  const right = arc(0, 0, rx, ry, outer, floor, 4);
  const left = arc(0, 0, rx, ry, 180 - floor, 180 - inner, 4);
  const arch = top ? [[(left[3][0] + right[0][0]) / 2, (left[3][1] + right[0][1]) / 2 - 2]] : [[0, -ry]];
  const base = [[0, low ? low * ry - 1.8 : ry]];
  const corner = (list, first, last) => list.map(([x, y], i) => [x, y, Boolean((i === 0 && first) || (i === 3 && last))]);
  const put = (list) => flipped(list, side);
  const white = put(join(corner(right, top, low), base, corner(left, low, top), arch));
  const lid = [left[3], ...arch, right[0]];
  const above = (more) => put(join(cornered(lid), arc(0, 0, rx + more / 4, ry + more, outer, -180 - inner).slice(1, -1)));
  const [x, y] = look;
  const iris = oval(x, y, 9.2 * pupil, 12 * pupil, DARK) + oval(x, y + 1.6 * pupil, 7.7 * pupil, 9 * pupil, IRIS) + oval(x, y - 0.6 * pupil, 6.4 * pupil, 8.2 * pupil, DARK)
    + dot([x + 3 * pupil, y - 3.8 * pupil], 2.9 * pupil, '#ffffff') + (sparkle ? dot([x - 3, y + 3.6], 1.8, '#ffffff') : '');
  const upper = top ? lid : arc(0, 0, rx, ry, 200, 340);
  const [tipX, tipY] = upper.at(-1);
  const flick = [[tipX - 4, tipY - (top ? 1 : 5)], [tipX + 1.5, tipY - (top ? 0 : 2.5)], [tipX + 7.5, tipY - (top ? 3.5 : 6)]];
  return patch(white, '#ffffff')
    + (fixed ? iris : group('pupil', iris))
    + (top ? patch(above(2.4), LID) : '') + (lidded ? tint(above(0), '#7a2f3a', 0.2) : '')
    + (low ? patch(put(join(cornered([right[3], ...base, left[0]]), arc(0, 0, rx, ry + 1.5, 180 - floor, floor).slice(1, -1))), LID) : '')
    + hoop(white, 1.9)
    + brushed(put(upper), [2.2, 4, 3.4])
    + group('lashes', brushed(put(flick), [4, 4.6, 1.2]) + (top ? '' : brushed(put(moved('8,-10.5 12,-13 15,-17.5', 0, 0, size)), [3, 2.8, 1])));
}

function eye(name, side) {
  if (ODD[name]) return eye(ODD[name][(side + 1) / 2], side);
  if (OPEN[name]) return openEye(OPEN[name], side);
  if (name === 'squeezed') return stroke(flipped(SHUT[name], side), 4);
  return brushed(flipped(SHUT[name], side), [2.8, 4.4, 3.2]) + group('lashes', brushed(flipped(name === 'laughing' ? '9,0 14,1.5 19,-1' : '8,5 14,5.5 19,3', side), [3.4, 3.2, 1.2]));
}

/** The heights of each brow's inner end, middle and outer end; two rows where the sides differ. */
const BROWS = {
  neutral: [[-24, -26.5, -22.5]], raised: [[-26.5, -30, -25]], high: [[-30, -34, -28]], relaxed: [[-19, -21, -18]],
  sad: [[-27, -22, -17]], worried: [[-30, -24, -22]], angry: [[-13, -19, -24]], firm: [[-17, -21, -23]],
  tender: [[-26, -25, -20]], flat: [[-19, -20, -19]], quizzical: [[-18, -20, -20], [-27, -32, -26]],
  cocked: [[-19, -22, -21], [-23, -29, -26]], wrinkled: [[-14, -18, -20], [-19, -24, -24]],
};

function brow(name, side) {
  const [inner, middle, outer] = BROWS[name].at(side < 0 ? 0 : -1);
  const list = flipped([[-10, inner], [1, middle], [12, outer]], side);
  return group('fine-brow', brushed(list, [4, 4, 2])) + group('thick-brow', brushed(list, [6.4, 6.4, 4]));
}

const THROAT = '#7c2b3a';
const lipstick = (outline) => group('lipstick', hoop(moved(outline, 0, 0.9), 7, `${LIPS}80`));

/** A rabbit's teeth hang from its upper lip, wherever that is. */
const incisors = (y) => group('incisors', shape(moved('-7,0! 7,0! 6.4,10.5! -6.4,10.5!', 0, y), '#ffffff', 1.9) + line([[0, y], [0, y + 6]], 1.3));

/** An open mouth: its half width, the height of its corners, and of the middle of each lip. */
function gape(width, corners, top, bottom, { teeth = 4, tongue = true } = {}) {
  const bow = (t, power) => (1 - Math.abs(t) ** 2.2) ** power;
  const upper = (t) => lerp(corners, top, bow(t, top < corners - 3 ? 0.55 : 1));
  const lower = (t) => lerp(corners, bottom, bow(t, 0.55));
  const run = (from, to, y) => steps(7, (s) => lerp(from, to, (1 - Math.cos(s * Math.PI)) / 2)).map((t) => [t * width, y(t)]);
  const outline = join(run(-1, 1, upper), run(1, -1, lower).slice(1, -1));
  const rise = (bottom - top) * 0.36;
  return lipstick(outline) + patch(outline, THROAT)
    + (tongue ? patch(join(cornered(run(0.66, -0.66, lower)), [[0, bottom - rise]]), '#f4808a') : '')
    + (teeth ? group('teeth', patch(join(cornered(run(-0.9, 0.9, upper)), cornered(run(0.9, -0.9, (t) => Math.min(lower(t), upper(t) + teeth + 1.6)))), '#ffffff')) : '')
    + incisors(top) + hoop(outline, 2.8);
}

function pucker(rx, ry, y) {
  return lipstick(ring(0, y, rx, ry)) + oval(0, y, rx, ry, THROAT) + (ry > 6 ? oval(0, y + ry * 0.56, rx * 0.62, ry * 0.4, '#f4808a') : '') + hoop(ring(0, y, rx, ry), 2.8);
}

/** A shut mouth, over painted lips or the shadow of a bare one. */
function lips(list) {
  const all = along(list, 3);
  const [x, y] = all[Math.floor(all.length / 2)];
  const [from, to] = cornered([all[1], all.at(-2)]);
  return group('lipstick', tint([from, [x, y - 4], to, [x, y + 6.6]], LIPS, 0.5))
    + group('lower-lip', line(moved('-4,0 0,0.9 4,0', x, y + 7), 2.2, `${DARK}38`))
    + incisors(y) + brushed(list, [2.6, 3.6, 2.6]);
}

const MOUTHS = {
  plain: lips('-11,0 0,1.7 11,0'),
  smile: lips('-15,-2.5 0,4.5 15,-2.5'),
  slight: lips('-13,-1.4 0,3 13,-1.4'),
  frown: lips('-12,5 0,-0.5 12,5'),
  flat: lips('-10,2.4 0,1.2 10,2.4'),
  wobble: lips('-13,4 -6,0 1,3 7,0.5 13,4'),
  hmm: lips('-5,3 3,2 11,-1'),
  smirk: lips('-10,1.5 3,3 15,-4') + line('13,-7 17,-3', 2.6, DARK),
  set: lips('-13,3 0,0.6 13,1.4'),
  grin: gape(18, -4, -2, 13),
  laugh: gape(19, -5, -3.5, 18),
  sheepish: gape(14, 0, -0.5, 7, { teeth: 9, tongue: false }),
  snarl: gape(16, 6, -3, 8, { teeth: 12, tongue: false }) + lines(['-5,-2 -5,8', '5,-2 5,8'], 1.8),
  sneer: shape('-13,6 -6,1 6,-4 13,0 12,6 0,4.5', '#ffffff', 3.4),
  wail: gape(16, 11, -4, 13, { teeth: 3 }),
  gasp: pucker(8, 10, 5),
  snore: pucker(5, 5, 3),
  yawn: pucker(12, 14, 5),
};

/** How far the corners of a speaking mouth drop. */
export const TONES = { glad: -4, plain: 0.5, unhappy: 5 };
for (const [tone, drop] of Object.entries(TONES)) {
  const wide = drop < 0 ? 2 : 0;
  const top = drop > 2 ? -3 : -2;
  Object.assign(MOUTHS, {
    [`${tone}-a`]: lips([[-13 - wide, 1 + drop * 0.7], [0, 1.6 - drop * 0.3], [13 + wide, 1 + drop * 0.7]]),
    [`${tone}-b`]: gape(13.5 + wide, drop - 0.5, top + 0.7, 7.5, { teeth: 3.4, tongue: false }),
    [`${tone}-c`]: gape(13.5 + wide, drop * 1.1 - 0.5, top + 0.4, 12, { teeth: 3 }),
    [`${tone}-d`]: gape(14.5 + wide, drop * 1.3, top - 1.5, 17, { teeth: 3 }),
  });
}
Object.assign(MOUTHS, { round: pucker(8.5, 8.5, 4), pursed: pucker(5, 5.4, 3) });

const EXTRAS = {
  tears: (side) => shape(flipped('3,9! 10,8! 13,24 13,36 7,39 3,33 4,22', side), '#a5e1fa', 0),
  blush: (side) => tint(flipped(ring(6, 24, 14, 8), side), '#ff5a66', 0.42) + lines([-2, 5, 12].map((x) => flipped([[x + 2, 21], [x - 1, 27]], side)), 1.8, '#c9434f'),
};

/** Each mood's eyes, brows, mouth, extra and tone of speech. */
export const MOODS = {
  neutral: ['open', 'neutral', 'plain'],
  happy: ['happy', 'raised', 'grin', null, 'glad'],
  sad: ['sad', 'sad', 'frown', null, 'unhappy'],
  angry: ['angry', 'angry', 'snarl', null, 'unhappy'],
  surprised: ['wide', 'high', 'gasp'],
  worried: ['worried', 'worried', 'wobble', null, 'unhappy'],
  laughing: ['laughing', 'raised', 'laugh', null, 'glad'],
  crying: ['squeezed', 'sad', 'wail', 'tears', 'unhappy'],
  asleep: ['asleep', 'relaxed', 'snore'],
  thinking: ['up', 'quizzical', 'hmm'],
  bored: ['heavy', 'flat', 'flat'],
  smug: ['sly', 'cocked', 'smirk', null, 'glad'],
  disgusted: ['squint', 'wrinkled', 'sneer', null, 'unhappy'],
  embarrassed: ['aside', 'worried', 'sheepish', 'blush'],
  sceptical: ['squint', 'quizzical', 'hmm'],
  determined: ['keen', 'firm', 'set'],
  loving: ['soft', 'tender', 'smile', 'blush', 'glad'],
  wink: ['wink', 'cocked', 'smirk', null, 'glad'],
  glare: ['narrow', 'angry', 'flat', null, 'unhappy'],
  eye_roll: ['rolled', 'raised', 'flat'],
  yawn: ['squeezed', 'tender', 'yawn'],
  pleased: ['open', 'raised', 'slight', null, 'glad'],
  concerned: ['open', 'tender', 'flat', null, 'unhappy'],
};

/** Returns what a body pack says of this face; `mouth` gives the element for one of its mouths. */
export function faceKeys(mouth = (name) => `mouth-${name}`) {
  const speech = (tone, rest) => ({
    ...Object.fromEntries([...'ABCD'].map((letter) => [letter, mouth(`${tone}-${letter.toLowerCase()}`)])),
    E: mouth('round'), F: mouth('pursed'), X: mouth(rest),
  });
  const tone = (name, rest) => ({ moods: Object.keys(MOODS).filter((mood) => MOODS[mood][4] === name), mouths: speech(name, rest) });
  return {
    faces: Object.fromEntries(Object.entries(MOODS).map(([mood, [eyes, brows, lip, extra]]) =>
      [mood, { eyes: `eyes-${eyes}`, brows: `brows-${brows}`, mouth: mouth(lip), ...(extra && { extra }) }])),
    blink: 'eyes-closed',
    mouths: speech('plain', 'plain'),
    tones: { glad: tone('glad', 'slight'), unhappy: tone('unhappy', 'flat') },
  };
}

export function face() {
  const each = (prefix, names, draw) => names.map((name, i) => (i || !prefix ? hidden : group)(prefix + name, draw(name))).join('');
  const sides = [['left', -1], ['right', 1]].map(([name, side]) =>
    group(`${name}-eye`, each('', Object.keys(EXTRAS), (extra) => EXTRAS[extra](side))
      + each('eyes-', Object.keys({ ...OPEN, ...SHUT, ...ODD }), (kind) => eye(kind, side)))
    + group(`${name}-brow`, each('brows-', Object.keys(BROWS), (kind) => brow(kind, side))));
  return sides.join('') + group('lips', each('mouth-', Object.keys(MOUTHS), (name) => MOUTHS[name]));
}
