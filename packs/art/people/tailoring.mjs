// The pieces that clothes are made of. Each returns drawings by the name of the slot that they go in.
import { MANNEQUIN, TURN, limb, measure, trunk } from './figure.mjs';
import { FOOT, hipCap, hipRing, segment, shoulderCap, shoulderRing } from './limbs.mjs';
import { DETAIL, OUTLINE, WHITE, back, cornered, crescent, dot, flipped, join, layered, lerp, line, lines, moved, patch, points, shade, shape } from './pen.mjs';

/** Lays pieces over each other. */
export function sewn(...pieces) {
  const all = {};
  for (const [slot, drawing] of pieces.flatMap(Object.entries)) all[slot] = (all[slot] ?? '') + drawing;
  return all;
}

const perSide = (view, draw) => sewn(...measure(MANNEQUIN, view).limbs.map((it) =>
  Object.fromEntries(Object.entries(draw(it, (colour) => (it.far ? shade(colour) : colour))).map(([part, art]) => [`${it.side}-${part}`, art]))));
const between = (a, b, t) => [lerp(a[0], b[0], t), lerp(a[1], b[1], t)];
const band = (part, from, to, more = 0) =>
  join(cornered([part.at(from, -1, more), part.at(from + 0.03, 0), part.at(from, 1, more)]), cornered([part.at(to, 1, more), part.at(to + 0.03, 0), part.at(to, -1, more)]));
const bands = (part, stripes, tone) => stripes.map(([from, to, colour]) => patch(band(part, from, to), tone(colour))).join('');

/** Sleeves. `upper` and `lower` are stripes, each [from, to, colour] along the part. */
export function sleeves(view, fill, { short = false, cuff = null, ease = 0, wide = 0, upper = [], lower = [] } = {}) {
  return perSide(view, (it, tone) => {
    const [top, elbow, wrist] = [17.5 + ease, 15 + ease, 13 + ease + wide];
    const end = short ? between(it.shoulder, it.elbow, 0.56) : it.elbow;
    const arm = segment(it.shoulder, end, top, short ? top : elbow, tone(fill), {
      square: short, cap: shoulderCap(view, it), marks: bands(limb(it.shoulder, end, top, short ? top : elbow), upper, tone),
    });
    if (short) return { shoulder: shoulderRing(it, top, fill), arm };
    const hem = between(it.elbow, it.wrist, 0.98);
    const part = limb(it.elbow, hem, elbow, wrist);
    return {
      shoulder: shoulderRing(it, top, fill), arm,
      forearm: segment(it.elbow, hem, elbow, wrist, tone(fill), { square: true, swell: wide ? -1 : 1, marks: bands(part, lower, tone) })
        + (cuff ? shape(band(part, 0.86, 1.01, 0.6), tone(cuff), 3.6) : ''),
    };
  });
}

/** Trousers, from the waist down. */
export function trousers(view, fill, { short = false, cuff = null, ease = 0, belt = null, seam = null, boots = null, lower = [] } = {}) {
  const body = trunk(view, { ease: Math.max(-1, ease / 2 - 1) });
  const flanks = [-1, 1].map((side) => body.edge(side, -302, -256));
  const seat = join(body.edge(-1, -290, -250), [body.across(-0.75, -231), body.across(0, -224), body.across(0.75, -231)], back(body.edge(1, -290, -250)));
  const legs = perSide(view, (it, farTone) => {
    const tone = view === 'side' ? farTone : (colour) => colour;
    const [top, knee, ankle] = [26 + ease / 2, 20 + ease, 16.5 + ease];
    const stripe = (a, b) => (seam && !it.far ? line(moved([a, b], { front: it.toe * 11, three_quarter: -8, side: 0 }[view]), 4, seam) : '');
    const hip = hipRing(it, top, tone(fill));
    if (short) return { hip, thigh: segment(it.hip, between(it.hip, it.knee, 0.7), top, 24, tone(fill), { square: true, cap: hipCap(view, it) }) };
    const hem = between(it.knee, it.ankle, 0.97);
    const part = limb(it.knee, hem, knee, ankle);
    return {
      hip,
      thigh: segment(it.hip, it.knee, top, knee, tone(fill), { cap: hipCap(view, it) }) + stripe(it.hip, it.knee),
      calf: segment(it.knee, hem, knee, ankle, tone(fill), { square: true, swell: 0, marks: bands(part, lower, tone) })
        + stripe(it.knee, between(it.knee, hem, 0.94))
        + (cuff ? shape(band(part, 0.88, 1.01, 1), tone(cuff), 3.6) : '')
        + (boots ? shape(band(part, 0.42, 1.04, 1.5), tone(boots)) + shape(band(part, 0.36, 0.5, 3), tone(shade(boots)), 3.6) : ''),
    };
  });
  return sewn(legs, {
    hips: shape(seat, fill),
    trunk: patch(join(flanks[0], back(flanks[1])), fill) + lines(flanks, OUTLINE) + (belt ? waistband(body, belt, '#f6c244') : line(body.level(-302), OUTLINE)),
  });
}

export function waistband(body, fill, buckle = null, y = -304) {
  return shape(body.outline(y, y + 12), fill, 3.6) + (buckle ? shape(body.at([[-7, y + 4, true], [7, y + 4, true], [7, y + 18, true], [-7, y + 18, true]]), buckle, 2.8) : '');
}

export function shoes(view, fill, { sole = null, laces = false, size = 1 } = {}) {
  return perSide(view, (it, tone) => {
    const put = (list) => moved(list, it.ankle[0], 0, it.toe * size, 1);
    const outline = points(FOOT[view]);
    const [toe, instep] = [outline[5][0], 8 + 14 * TURN[view]];
    const tread = [[-19, -9, true], [toe, -9, true], [toe - 4, -2, true], [-16, -2, true]];
    return {
      shoe: layered(put(outline), tone(fill), patch(put(tread), tone(sole ?? shade(fill)))
        + (sole ? line(put(tread.slice(0, 2)), 2.6) : '')
        + (laces ? lines([0, 7].map((dx) => put([[instep - 9 + dx, -22 + dx * 0.35], [instep - 11 + dx, -17 + dx * 0.35]])), 2.6, tone(WHITE)) : '')),
    };
  });
}

/** Necklines, from right to left, as seen from the front. */
export const NECK = {
  crew: '12,-427 0,-423 -12,-427',
  scoop: '17,-420 0,-409 -17,-420',
  v: '0,-402!',
};

/** The part of a garment on the trunk, with the shade down its back. `marks` go under the outline. */
export function bodice(body, fill, { hem = -258, neck = NECK.crew, top = -436, marks = '' } = {}) {
  return layered(body.outline(top, hem, body.at(neck), hem > -220 ? 8 : 5), fill, marks + crescent(body.edge(-1, -402, hem), 11, 0, shade(fill)));
}

/** A skirt from the waist, with folds. */
export function skirt(body, fill, hem, { waist = -304, marks = '' } = {}) {
  const folds = [-0.45, 0.1, 0.58].map((u, i) => [body.across(u * 0.9, lerp(-250, hem, 0.35 + 0.12 * (i % 2))), body.across(u, hem + 2)]);
  return layered(body.outline(waist, hem, undefined, 8), fill, marks + crescent(body.edge(-1, waist, hem), 11, 0, shade(fill)) + lines(folds, DETAIL, shade(fill)));
}

/** The two fronts of a jacket. `opening` is the edge of the right one, from the neck down to the hem. */
export function fronts(body, fill, hem, opening, marks = () => '') {
  return [1, -1].map((side) => layered(join(body.edge(side, -436, hem), back(cornered(body.at(flipped(opening, side))))), fill,
    marks(side) + (side < 0 ? crescent(body.edge(-1, -402, hem), 11, 0, shade(fill)) : ''))).join('');
}

export const pair = (body, list, fill, width = 3.2) => [1, -1].map((side) => shape(body.at(flipped(list, side)), fill, width)).join('');
export const buttons = (body, heights, fill, x = 0, r = 2.6) => heights.map((y) => dot(body.at([[x, y]])[0], r, fill, r > 3 ? 2 : 0)).join('');
export const collar = (body, fill) => pair(body, '19,-440! 27,-428! 15,-409! 0,-421!', fill);
export const lapels = (body, fill, low = -338) => pair(body, `20,-439! 35,-412! 27,-405! 32,-398! 2,${low}! 13,-395`, fill);
export const ribbing = (body, fill) => shape(body.at('-21,-438! -12,-428 0,-425 12,-428 21,-438! 27,-432! 16,-419 0,-415 -16,-419 -27,-432!'), fill, 3.4);
export const pocket = (body, x, y, fill, size = 10) =>
  shape(body.at(moved('-1,0! 1,0! 1,1.4 0,1.9 -1,1.4', x, y, size)), fill, 2.6);
export const necktie = (body, fill) =>
  shape(body.at('-4,-411! 4,-411! 9,-352! 0,-339! -9,-352!'), fill, 3) + shape(body.at('-7,-422! 7,-422! 4,-409! -4,-409!'), shade(fill), 3);
export const stripe = (body, from, to, fill) => patch(body.outline(from, to), fill);
