// The measurements of the one figure, in stage pixels, with the feet at 0,0 and y down.
// Clothes are drawn on the mannequin; each build's slots say how they stretch to fit it.
import { arc, back, cornered, join, lerp, mapped, table } from './pen.mjs';

export const VIEWS = ['front', 'three_quarter', 'side'];
export const SIDES = ['left', 'right'];

/** How far round each view is, for what stands out from the body, such as a nose or a peak. */
export const TURN = { front: 0, three_quarter: 0.6, side: 1 };

export const MANNEQUIN = {
  hip: 250, ankle: 28, shoulder: 402, upperArm: 84, forearm: 76, neck: 10,
  widths: [1, 1, 1, 1], bust: 0, belly: 0, round: 0, arm: 1, leg: 1, foot: 1, hand: 1, collar: 1, head: 1, stoop: 0,
};

const HEIGHTS = [-436, -428, -418, -402, -370, -335, -305, -275, -250];
const FRONT = [20, 35, 51, 57, 55, 51, 49, 52, 54];
const TRUNK = {
  front: [FRONT, FRONT],
  three_quarter: [[20, 33, 45, 51, 49, 45, 44, 48, 50], [19, 30, 42, 49, 51, 48, 46, 47, 49]],
  side: [[20, 28, 34, 38, 39, 36, 34, 38, 40], [17, 24, 30, 36, 42, 41, 39, 39, 39]],
};
const BUST = [0, 0, 0, 0.15, 1, 0.3, 0, 0, 0];
const BULGE = [0.5, 0.2, 0, 0.1, 0.6, 0.95, 1, 0.72, 0.2];
const BELLY = [0, 0, 0, 0, 0.25, 0.8, 1, 0.8, 0.15];

/** Across the joints: left, then right. Seen from the front, left is the viewer's; else it is the far one. */
const SHOULDERS = { front: [-51, 51], three_quarter: [37, -37], side: [12, -6] };
const HIPS = { front: [-27, 27], three_quarter: [22, -23], side: [12, -13] };
const HANG = { front: [[-11, -4], [11, 4]], three_quarter: [[11, 4], [-11, 4]], side: [[-11, 4], [-11, 4]] };

export function measure(build, view) {
  const { hip, ankle, shoulder, widths } = build;
  // The built-in moves keep feet on the ground when the thigh is as long as the shin.
  const knee = (hip + ankle) / 2;
  const rise = (shoulder - hip) / 152;
  const height = table([[-402, -shoulder], [-250, -hip]], rise);
  const wide = table([[-436, build.collar], [-418, widths[0]], [-402, widths[0]], [-370, widths[1]], [-305, widths[2]], [-250, widths[3]]]);
  const rows = HEIGHTS.map((y, i) => {
    const lean = build.stoop * TURN[view] * Math.max(0, (-335 - y) / 100) * 0.6;
    const front = TURN[view] * (build.bust * BUST[i] + build.belly * BELLY[i]);
    const half = (side) => TRUNK[view][side][i] * wide(y) + build.round * BULGE[i];
    return [height(y), lean - half(0), lean + half(1) + front];
  });
  const [, left, right] = rows.at(-1);
  rows.push([-knee, left, right], [-ankle, left, right]);
  const limb = ([x, y], degrees, length) => [x + length * Math.sin(degrees / 57.3), y + length * Math.cos(degrees / 57.3)];
  const limbs = SIDES.map((side, i) => {
    const top = [SHOULDERS[view][i] * widths[0], -shoulder];
    // Arms hang clear of a round body.
    const [upper, lower] = HANG[view][i].map((angle) => angle + Math.sign(angle) * build.round * 0.6);
    const elbow = limb(top, upper, build.upperArm);
    const x = HIPS[view][i] * (54 * widths[3] - 27 * build.leg) / 27;
    return {
      side, shoulder: top, elbow, wrist: limb(elbow, lower, build.forearm), tilt: lower,
      hip: [x, -hip], knee: [x, -knee], ankle: [x, -ankle],
      far: view !== 'front' && side === 'left',
      // Thumbs point ahead, or towards the body; toes point ahead, or outwards.
      thumb: view === 'front' && side === 'right' ? -1 : 1,
      toe: view === 'front' && side === 'left' ? -1 : 1,
    };
  });
  const chin = rows[0][0] - build.neck;
  return { rows, limbs, chin, head: [TURN[view] * (4 + build.stoop), chin - 71 * build.head] };
}

/** Where a point of the front of the trunk, from -1 to 1, is seen in each view. */
const ROUND = {
  front: (u) => u,
  three_quarter: table([[-1, -1], [-0.6, -0.36], [-0.3, 0.02], [0, 0.32], [0.3, 0.58], [0.6, 0.8], [1, 1]], 1),
  side: table([[-1, -1], [-0.6, -0.06], [-0.3, 0.36], [0, 0.64], [0.3, 0.83], [0.6, 0.94], [1, 1]], 1),
};

/**
 * The trunk as a surface to draw on: `at` takes points of the mannequin's front view to this one.
 * `ease` loosens a garment, and `flare` widens it below the hips.
 */
export function trunk(view, { ease = 0, flare = 0, build = MANNEQUIN } = {}) {
  const { rows } = measure(build, view);
  const model = [...HEIGHTS, -139, -28];
  const column = (i) => table(rows.map((row, r) => [model[r], row[i]]), i ? 0 : 1);
  const [level, left, right] = [0, 1, 2].map(column);
  const half = table(HEIGHTS.map((y, i) => [y, FRONT[i]]));
  const loose = (y) => ease * Math.min(1, Math.max(0.3, (y + 440) / 30)) + flare * Math.max(0, y + 262);
  const across = (u, y) => [lerp(left(y) - loose(y), right(y) + loose(y), (u + 1) / 2), level(y)];
  const edge = (side, from, to) =>
    cornered([from, ...[...HEIGHTS, -215, -150, -90].filter((y) => y > from + 4 && y < to - 9), to].map((y) => across(side, y)));
  const at = (list) => mapped(list, (x, y) => across(ROUND[view](x / (half(y) + loose(y))), y));
  const hem = (y, sag = 5) => [-0.5, 0, 0.5].map((u) => across(u, y + sag * (1 - u * u)));
  return {
    at, edge, across, hem,
    /** The outline between two heights; `top` goes from right to left. */
    outline: (from, to, top = back(hem(from)), sag = 5) => join(edge(-1, from, to), hem(to, sag), back(edge(1, from, to)), top),
    level: (y, sag) => join([across(-1, y)], hem(y, sag), [across(1, y)]),
  };
}

/** Where a point of the face, given as from the front about the head's centre, is seen in each view. */
export const FACE = {
  front: (x) => x,
  three_quarter: table([[-60, -47], [-24, -7], [0, 17], [24, 38], [44, 53], [60, 62]], 1),
  side: table([[-60, -26], [-24, 13], [0, 36], [24, 49], [44, 58], [60, 63]], 1),
};

/** The outline of a limb from joint `a` to joint `b`: its sides, and its round ends. */
export function limb(a, b, ra, rb, swell = 1) {
  const tilt = (Math.atan2(b[1] - a[1], b[0] - a[0]) * 180) / Math.PI - 90;
  const at = (t, side, more = 0) => {
    const r = side * (lerp(ra, rb, t) + more);
    return [lerp(a[0], b[0], t) + r * Math.cos(tilt / 57.3), lerp(a[1], b[1], t) + r * Math.sin(tilt / 57.3), false];
  };
  const flank = (side) => [at(0, side), at(0.4, side, swell), at(1, side)];
  return {
    at, left: flank(-1), right: flank(1),
    top: (inset = 0, from = 180, to = 360) => arc(...a, ra - inset, ra - inset, tilt + from, tilt + to),
    end: arc(...b, rb, rb, tilt + 30, tilt + 150, 4),
  };
}
