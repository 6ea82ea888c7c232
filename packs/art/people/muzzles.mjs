// Heads and tails for animals who stand on the figure's rig. A head is drawn about its centre, 136 wide.
import { FACE, TURN } from './figure.mjs';
import { eyes, features } from './people.mjs';
import { DARK, both, cornered, dot, group, hidden, hoop, join, lerp, line, lines, mapped, mark, moved, oval, patch, points, ring, shade, shape, steps, tint, twin } from './pen.mjs';

const SCALE = 1.125;
const ROUND = '0,-64 44,-52 66,-14 68,24 46,58 0,70';
export const TUFTED = '0,-63 45,-54 65,-22 70,6 86,20! 70,27! 78,42! 54,48 30,64 0,70';

/** A muzzle, which stands further out as the head turns. Returns its drawing, and the places of the nose and mouth. */
function muzzle(turn, centre, { length = 14, width = 32, fill, top = 10, mouthY = 44, shift = 0 }) {
  const tip = centre + length * turn;
  const far = width * (1 - 0.36 * turn);
  const edge = [[centre + 6 * turn, top], [tip + far * 0.62, top + 6], [tip + far, 30 - turn * 2], [tip + far * 0.66 - turn * length * 0.2, 52], [centre + length * turn * 0.2, 63]];
  const rest = [[centre - width * 0.66, 54], [centre - width, 33], [centre - width * 0.62, top + 6]];
  return {
    art: (fill ? patch(join(edge, rest), fill) : '') + (turn && (fill || length > 16) && length > 11 / turn ? line(turn < 1 ? edge.slice(1, -1) : edge, 4) : ''),
    nose: [tip + far * 0.62 * turn, top + 12],
    mouth: [centre + shift + (length * 0.36 - 3) * turn, mouthY],
  };
}

/** A muzzle with an outline of its own, as a horse's or a crocodile's. */
function jutting(turn, centre, { length, width, fill, top, bottom, mouthY, fangs }) {
  const [left, right] = [centre - width * (1 - 0.1 * turn), centre + length * turn + width * (1 - 0.4 * turn)];
  const [x, y] = [(t) => lerp(left, right, t), (t) => lerp(top, bottom, t)];
  const edge = [[x(0.16), y(0.1)], [x(0.5), y(0)], [x(0.86), y(0.06)], [right, y(0.44)], [x(0.86), y(0.88)], [x(0.5), bottom], [x(0.14), y(0.9)], [left, y(0.5)]];
  const mouth = [x(0.5 - 0.04 * turn), mouthY];
  const tooth = (t) => shape(moved('-5,0! 5,0! 0,11!', x(t), mouthY - 1 - 22 * (t - 0.5) ** 2), '#ffffff', 2.2);
  const teeth = (turn ? [0.74, 0.83, 0.92] : [0.12, 0.22, 0.78, 0.88]).map(tooth).join('');
  const lip = (from, to) => steps(3, (s) => lerp(from, to, s)).map((t) => [x(t), mouthY - 1 - 22 * (t - 0.5) ** 2]);
  return {
    art: patch(edge, fill) + (turn ? line(edge.slice(1, -1), 4) : hoop(edge, 4))
      + (fangs ? teeth + lines(turn ? [lip(0.6, 0.99)] : [lip(0.04, 0.3), lip(0.7, 0.96)], 3) : ''),
    nose: [x(0.5 + 0.28 * turn) + 8 * turn, y(0.26)],
    mouth,
  };
}

/** A beak in four states; the face's mouths each take the nearest. */
function beak([x, y], turn, { fill, width, length, depth, pointed = length <= 30 }) {
  const reach = length * turn;
  const half = width * (1 - 0.25 * turn);
  const upper = !pointed
    ? [[x - half, y + 12, true], [x - half * 0.4, y - 4], [x + half * 0.3, y - 5], [x + half + reach * 0.5, y + 5], [x + half + reach, y + 11], [x + reach * 0.7, y + depth]]
    : [[x - half, y + 6, true], [x, y - 6], [x + half + reach * 0.4, y + 4, !turn], [x + reach * 1.3, y + depth, true]];
  const lower = (drop) => [[x - half * 0.86, y + 11, true], [x + half * 0.8 + reach * 0.5, y + 11, true], [x + half * 0.5 + reach * 0.6, y + depth + drop * 0.7], [x + reach * 0.3, y + depth + 5 + drop], [x - half * 0.55, y + depth + drop * 0.6]];
  return Object.entries({ shut: 0, ajar: 7, open: 14, wide: 22 }).map(([name, drop], i) => (i ? hidden : group)(`beak-${name}`,
    shape(lower(drop), shade(fill), 3.6) + (drop ? patch(mapped(lower(drop), (a, b) => [x + reach * 0.25 + (a - x - reach * 0.25) * 0.72, b - (b > y + 12 ? 6 : 0)]), '#7c2b3a') : '') + shape(upper, fill, 3.6))).join('');
}

const GAPES = { wide: /-d$|laugh|wail|yawn/, open: /-c$|round|grin|gasp/, ajar: /-b$|pursed|snarl|sneer|snore|sheepish/ };
export const beakFor = (mouth) => `beak-${Object.keys(GAPES).find((name) => GAPES[name].test(mouth)) ?? 'shut'}`;

export const NOSE = {
  button: (fill = DARK, r = 1) => ([x, y]) => shape(moved('-10,-4 0,-7 10,-4 6,4 0,7 -6,4', x, y, r), fill, 2.6) + oval(x - 2 * r, y - 3 * r, 3.4 * r, 1.5 * r, '#ffffff').replace('/>', ' fill-opacity="0.5"/>'),
  nostrils: (gap = 9) => ([x, y], turn) => both((side) => oval(x - 8 * turn + side * gap * (1 - 0.3 * turn), y, 2.4, 3, DARK)),
};

/**
 * Returns the function that draws an animal's head. `ear` is the right one, drawn about its root.
 * `mask` colours the head below a line, and `marks`, `behind` and `over` add what else it has.
 */
export const animalHead = ({ fur, outline = ROUND, ear, earAt = [44, -48], mask, marks, behind, over, snout = {}, nose, bill, whiskers, eye = {}, smile = 1, hat = 8 }) => (view, slots) => {
  const { feature, worn, joint } = slots;
  const turn = TURN[view];
  const across = (x) => FACE[view](x / SCALE) * SCALE - 7 * turn ** 2;
  const on = (list) => mapped(list, (x, y) => {
    const width = Math.sqrt(1 - Math.min(0.6, (y / 84) ** 2));
    return [across(x / width) * width, y];
  });
  const shell = mapped(twin(outline), (x, y) => [x * (x > 0 ? 1 - 0.07 * turn * (x / 68) ** 2 : 1) + turn * Math.max(0, y) * 0.2, y]);
  const { y = -8, spread = 27, size = 1.14, bulge } = eye;
  const bulges = (r, width) => (bulge ? both((side) => dot([across(side * spread), y - 3], r, fur, width)) : '');
  const face = eyes(view, slots, { y, spread, size, across });
  const front = (snout.jutting ? jutting : muzzle)(turn, across(0), snout);
  const ears = !ear ? '' : [1, -1].map((side) => {
    const root = [side * earAt[0] * (1 - 0.22 * turn) - 8 * turn, earAt[1]];
    return joint((side < 0) === (view === 'front') ? 'left ear' : 'right ear', root, ear((list) => moved(list, ...root, side * (side > 0 ? 1 - 0.15 * turn : 1), 1)));
  }).join('');
  const kit = { on, turn, across, shell, joint };
  const lower = mask ? patch(join(cornered(shell.filter((p) => p[1] >= mask.from)), on(mask.line)), mask.fill) : '';
  const [noseX, noseY] = front.nose;
  const bristles = lines([-1, 1].flatMap((side) => [-5, 5].map((tilt) => moved([[0, tilt], [16, tilt * 1.4 - 1], [32, tilt * 2.2]], across(side * 46), 32, side))), 2.2);
  return {
    back: (behind?.(kit) ?? '') + worn('hat-back', [0, 0], 1.12),
    front: ears + bulges(bulge, 4.4) + patch(shell, fur) + lower + (marks?.(kit) ?? '') + hoop(shell) + bulges(bulge - 2.2, 0)
      + both((side) => tint(on(ring(side * 47, y + 30, 10, 6.5)), '#ff6b6b', 0.28))
      + features(view, face.eyes + (bill ? beak([across(0), bill.y ?? 14], turn, bill)
        : front.art + feature('lips', front.mouth, smile * (1 - turn * 0.1), 1)
          + (snout.cleft ? line([[noseX, noseY + 5], [(noseX + front.mouth[0]) / 2, 35]], 2.8) : '') + (nose?.(front.nose, turn) ?? ''))
        + mark('anchor-mouth', front.mouth) + (whiskers ? bristles : ''))
      + (over?.(kit) ?? '')
      + features(view, face.brows + worn('glasses', [-7 * turn ** 2, y - 4.5], SCALE))
      + worn('hat', [0, hat - 14], 0.92) + worn('helmet', [0, 0], 1.12) + mark('anchor-hat', [0, -66]),
  };
};

export const EAR = {
  round: (r, fur, inner) => (put) => shape(put(ring(r * 0.3, -r * 0.5, r)), fur) + patch(put(ring(r * 0.3, -r * 0.5, r * 0.58)), inner),
  pointed: (tall, fur, inner, tip) => (put) => {
    const outline = put([[-24, -4, true], [-6, -tall * 0.62], [17, -tall, true], [25, -tall * 0.4], [20, 24, true]]);
    return patch(outline, fur) + patch(put([[-10, -2, true], [14, -tall * 0.68, true], [13, 14, true]]), inner)
      + (tip ? patch(put([[-4, -tall * 0.64, true], [17, -tall, true], [24, -tall * 0.56, true]]), tip) : '') + hoop(outline);
  },
  leaf: (list, fur, inner) => (put) => {
    const all = points(list);
    const [cx, cy] = [0, 1].map((i) => all.reduce((sum, p) => sum + p[i], 0) / all.length);
    return shape(put(all), fur) + (inner ? patch(put(mapped(all, (x, y) => [cx + (x - cx) * 0.56, cy + (y - cy) * 0.72])), inner) : '');
  },
};

/** Returns the function that draws a tail, which `draw` gives as trailing to the left of 0,0. */
export const tail = (draw, size = 1) => (view, root) => [root, draw((list) => moved(list, ...root, size))];

export const PAW = (view) => ({ front: '-15,-34 -21,-18 -23,-7 -18,-2! 24,-2! 30,-10 24,-22 15,-34', three_quarter: '-16,-34 -19,-18 -19,-7 -15,-2! 35,-2! 42,-11 36,-23 23,-27 15,-35', side: '-16,-34 -19,-18 -19,-7 -15,-2! 39,-2! 46,-11 40,-23 25,-27 15,-35' })[view];
export const TOES = (view) => (view === 'front' ? [-4, 12] : [19, 30]).map((x) => [[x, -13], [x + 2, -3]]);
export const WEB = (view) => (view === 'front' ? '-9,-38 -14,-24 -28,-2! -10,-6! 4,-2! 18,-6! 36,-2! 16,-24 9,-38' : '-9,-38 -12,-20 -16,-2! 26,-2! 32,-8! 46,-5! 44,-14! 52,-18! 20,-28 9,-38');

export const spots = (list, r, fill) => points(list).map((p) => dot(p, r, fill)).join('');
