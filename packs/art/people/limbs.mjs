// Arms, legs and hands. A lower part covers the round end of the upper one, so no bend shows a gap.
import { limb } from './figure.mjs';
import { OUTLINE, back, cornered, growth, join, line, lines, moved, patch, ring, shape, turned } from './pen.mjs';

/** Draws a part of a limb with an open top. `end` is round, or cut square like a cuff. */
export function segment(a, b, ra, rb, fill, { square = false, swell = 1, marks = '', cap = null } = {}) {
  const part = limb(a, b, ra, rb, swell);
  const end = square ? [part.at(1.04, 0)] : part.end;
  const flank = (list) => (square ? cornered(list) : list);
  const outline = join(flank(part.right), end, back(flank(part.left)));
  const top = patch(join(cornered(part.top(OUTLINE / 2)), [part.at(0.1, 1, -3), part.at(0.1, -1, -3)]), fill);
  const body = marks ? patch(cornered(outline), fill) + marks + line(outline, OUTLINE) : growth(outline, fill);
  return top + body + (cap ? line(part.top(0, ...cap), OUTLINE) : '');
}

/** The stretch of a shoulder that is outlined: the outer one, and all of it behind the trunk. */
export function shoulderCap(view, { side, far }) {
  if (far) return [180, 360];
  return view === 'front' && side === 'right' ? [285, 360] : [180, view === 'side' ? 225 : 255];
}

/** The stretch of a hip that is outlined: the outer one. */
export const hipCap = (view, { side }) => ((side === 'right') === (view === 'front') ? [305, 360] : [180, 245]);

/** A ring behind the trunk that closes the outline of a raised arm. */
export const shoulderRing = ({ shoulder, far }, radius, fill) => (far ? '' : shape(ring(...shoulder, radius), fill));

/** The same for a raised thigh. */
export const hipRing = ({ hip }, radius, fill) => shape(ring(...hip, radius), fill);

/** Each shape's outline and creases, hanging from the wrist with the thumb to the right. */
export const HANDS = {
  relaxed: ['-10,-3 -13,12 -14,27 -10,39 -2,43 6,41 10,33 10,24! 15,28 20,26 19,17 13,7 10,-3', '-6,31 -5,41', '2,31 3,41'],
  open: ['-10,-3 -14,11 -21,27 -22,35 -16,36 -9,26! -9,41 -4,47 1,42 2,27! 7,40 13,43 16,37 12,20! 21,24 27,21 24,14 14,6 10,-3'],
  fist: ['-10,-3 -15,9 -16,24 -10,33 2,34 12,31 17,21 16,9 10,-3', '-7,25 -7,33', '2,26 2,34', '16,21 10,23 6,17'],
  point: ['-10,-3 -15,9 -16,23 -11,31 -3,32 2,29! 3,45 8,53 13,45 13,24! 18,18 16,7 10,-3', '-7,24 -7,31', '2,23 2,29', '13,24 8,17'],
  grip: ['-10,-3 -15,9 -16,25 -11,35 0,37 9,35 12,28 9,22! 17,24 22,20 18,10 10,-3', '-7,26 -7,36', '1,26 1,37'],
  thumb_up: ['-10,-3 -15,9 -16,24 -10,33 2,34 12,31 15,21! 26,20 33,15 28,9 16,6 10,-3', '-7,23 -7,33', '1,23 1,34', '9,22 9,32'],
};

export function hand([outline, ...creases], { wrist, thumb, tilt }, size, fill) {
  const put = (list) => turned(moved(list, ...wrist, thumb * size), -tilt, ...wrist);
  return patch(ring(...wrist, 10 * size - OUTLINE / 2), fill) + growth(put(outline), fill) + lines(creases.map(put), 2.6);
}

/** The outline of a foot or a shoe, from the ankle at 0,-28, with the toes to the right. */
export const FOOT = {
  front: '-13,-33 -18,-19 -21,-7 -17,-2! 26,-2! 30,-9 23,-21 13,-33',
  three_quarter: '-14,-33 -18,-18 -19,-7 -16,-2! 37,-2! 42,-10 35,-19 21,-25 13,-33',
  side: '-14,-33 -18,-18 -19,-7 -16,-2! 42,-2! 47,-10 40,-19 23,-25 13,-33',
};
