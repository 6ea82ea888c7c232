// Drawing by points. "0,0 10,5 20,0!" is a smooth curve through three points; "!" marks a corner.

export const INK = '#3d2427';
export const DARK = '#241317';
export const WHITE = '#fffaf0';
export const GOLD = '#f6c244';
export const RED = '#e2504c';
export const OUTLINE = 4.4;
export const DETAIL = 3;

const round = (n) => +n.toFixed(1);
export const lerp = (a, b, t) => a + (b - a) * t;
export const steps = (count, each) => Array.from({ length: count }, (_, i) => each(count > 1 ? i / (count - 1) : 0, i));

/** Reads a table of [x, y] rows as a function, which goes on at the given slope past its ends. */
export function table(rows, slope = 0) {
  return (x) => {
    const next = rows.findIndex((row) => row[0] >= x);
    if (next <= 0) {
      const end = rows.at(next);
      return end[1] + slope * (x - end[0]);
    }
    const [a, b] = [rows[next - 1], rows[next]];
    return lerp(a[1], b[1], (x - a[0]) / (b[0] - a[0]));
  };
}

export function points(given) {
  if (typeof given !== 'string') return given;
  return given.trim().split(/\s+/).map((each) => [...each.replace('!', '').split(',').map(Number), each.endsWith('!')]);
}

export const join = (...lists) => lists.flatMap(points);
export const back = (list) => points(list).toReversed();
export const mapped = (list, to) => points(list).map(([x, y, corner]) => [...to(x, y), corner]);
export const moved = (list, dx, dy = 0, sx = 1, sy = Math.abs(sx)) => mapped(list, (x, y) => [dx + x * sx, dy + y * sy]);
export const flipped = (list, side = -1) => moved(list, 0, 0, side);
export const cornered = (list) => points(list).map(([x, y, corner], i, all) => [x, y, corner || i === 0 || i === all.length - 1]);
export const sharp = (list) => points(list).map(([x, y]) => [x, y, true]);
export const both = (draw) => [-1, 1].map(draw).join('');

/** Completes the right half of a shape, drawn from the top down, with its mirror image. */
export const twin = (half) => join(half, back(flipped(half)).filter(([x]) => x !== 0));

export function turned(list, degrees, cx = 0, cy = 0) {
  const [sin, cos] = [Math.sin, Math.cos].map((f) => f((degrees * Math.PI) / 180));
  return mapped(list, (x, y) => [cx + (x - cx) * cos - (y - cy) * sin, cy + (x - cx) * sin + (y - cy) * cos]);
}

/** Points on an ellipse, clockwise on screen; 0 degrees is to the right. */
export function arc(x, y, rx, ry, from, to, count = 5) {
  return steps(count, (t) => {
    const angle = (lerp(from, to, t) * Math.PI) / 180;
    return [x + rx * Math.cos(angle), y + ry * Math.sin(angle), false];
  });
}

export const ring = (x, y, rx, ry = rx) => arc(x, y, rx, ry, 0, 315, 8);
export const star = (x, y, r, tips = 5) =>
  steps(tips * 2, (_, i) => turned([[x, y - r * (i % 2 ? 0.48 : 1), true]], (i * 180) / tips, x, y)[0]);

export function box(x, y, width, height, r = 4) {
  const [a, b] = [x + width, y + height];
  return [[a - r, y + r, 270], [a - r, b - r, 0], [x + r, b - r, 90], [x + r, y + r, 180]]
    .flatMap(([cx, cy, from]) => cornered(arc(cx, cy, r, r, from, from + 90, 3)));
}

function cubics(list, closed) {
  const all = points(list);
  const heading = (a, b) => Math.atan2(b[1] - a[1], b[0] - a[0]);
  const wrap = (angle) => Math.atan2(Math.sin(angle), Math.cos(angle));
  const tangent = (i) => {
    if (all[i][2] || (!closed && (i === 0 || i === all.length - 1))) return null;
    const before = heading(all.at(i - 1), all[i]);
    return before + wrap(heading(all[i], all[(i + 1) % all.length]) - before) / 2;
  };
  return steps(all.length - (closed ? 0 : 1), (_, i) => {
    const j = (i + 1) % all.length;
    const [a, b, chord] = [all[i], all[j], heading(all[i], all[j])];
    let [from, to] = [tangent(i), tangent(j)];
    if (from === null && to === null) return [a, b];
    // Next to a corner the curve is an arc of a circle.
    from ??= chord - wrap(to - chord);
    to ??= chord - wrap(from - chord);
    const reach = Math.hypot(b[0] - a[0], b[1] - a[1]) / 3 / Math.cos(wrap(to - from) / 4) ** 2;
    const handle = (p, angle, sign) => [p[0] + sign * reach * Math.cos(angle), p[1] + sign * reach * Math.sin(angle)];
    return [a, handle(a, from, 1), handle(b, to, -1), b];
  });
}

function data(list, closed) {
  const pair = ([x, y]) => `${round(x)},${round(y)}`;
  const all = cubics(list, closed);
  return `M${pair(all[0][0])}${all.map((c) => (c.length === 2 ? 'L' : 'C') + c.slice(1).map(pair).join(' ')).join('')}${closed ? 'Z' : ''}`;
}

/** Returns evenly spaced points along a curve. */
export function along(list, gap, closed = false) {
  const mix = (c, t) => (c.length === 1 ? c[0] : mix(c.slice(1).map((p, i) => [lerp(c[i][0], p[0], t), lerp(c[i][1], p[1], t)]), t));
  const fine = cubics(list, closed).flatMap((c) => steps(24, (t) => mix(c, t)));
  let length = 0;
  const marks = fine.map((p, i) => (length += i ? Math.hypot(p[0] - fine[i - 1][0], p[1] - fine[i - 1][1]) : 0));
  return steps(Math.max(1, Math.round(length / gap)) + 1, (t) => fine[marks.findIndex((m) => m >= t * length - 1e-6)]);
}

/** Turns a curve into curls, or with `spiky` into tufts. They stand out to the left of its direction. */
export function bumpy(list, gap, { height = gap * 0.3, closed = false, spiky = false } = {}) {
  const all = along(list, gap, closed);
  const bumps = all.slice(1).flatMap((b, i) => {
    const a = all[i];
    const out = height / Math.hypot(b[0] - a[0], b[1] - a[1]);
    return [[a[0], a[1], true], [(a[0] + b[0]) / 2 + (b[1] - a[1]) * out, (a[1] + b[1]) / 2 - (b[0] - a[0]) * out, spiky]];
  });
  return closed ? bumps : [...bumps, [...all.at(-1), true]];
}

const inked = (width, colour = INK) => (width ? ` stroke="${colour}" stroke-width="${round(width)}"` : '');
export const shape = (list, fill, width = OUTLINE) => `<path fill="${fill}"${inked(width)} d="${data(list, true)}"/>\n`;
/** A shape with an opening, which runs the other way round. */
export const holed = (list, opening, fill) => `<path fill="${fill}"${inked(OUTLINE)} d="${data(list, true)}${data(opening, true)}"/>\n`;
export const patch = (list, fill) => shape(list, fill, 0);
export const tint = (list, fill, opacity) => `<path fill="${fill}" fill-opacity="${opacity}" d="${data(list, true)}"/>\n`;
export const lines = (lists, width = DETAIL, colour = INK) =>
  lists.length ? `<path fill="none"${inked(width, colour)} d="${lists.map((each) => data(each, false)).join('')}"/>\n` : '';
export const line = (list, width, colour) => lines([list], width, colour);
export const hoop = (list, width = OUTLINE, colour = INK) => `<path fill="none"${inked(width, colour)} d="${data(list, true)}"/>\n`;
export const oval = (x, y, rx, ry, fill, width = 0) =>
  `<ellipse cx="${round(x)}" cy="${round(y)}" rx="${round(rx)}" ry="${round(ry)}" fill="${fill}"${inked(width)}/>\n`;
export const dot = ([x, y], r, fill, width = 0) => oval(x, y, r, r, fill, width);

/** A filled curve whose outline is left open where it grows out of something else. */
export const growth = (list, fill, width = OUTLINE) => `<path fill="${fill}"${inked(width)} d="${data(list, false)}"/>\n`;

/** A strap or a cord: a coloured line with an outline. */
export const cord = (list, width, colour) => line(list, width + 5.4) + line(list, width, colour);

/** A shape with marks that go under its outline. */
export const layered = (list, fill, marks) => patch(list, fill) + marks + hoop(list);

/** A crescent of shade along a stretch of an outline. */
export const crescent = (edge, dx, dy, fill) =>
  patch(join(cornered(edge), back(moved(points(edge).slice(1, -1), dx, dy))), fill);

export const group = (id, content, more = '') => (content ? `<g id="${id}"${more}>\n${content}</g>\n` : '');
export const hidden = (id, content) => group(id, content, ' display="none"');
export const placed = (transform, content) => (content ? `<g transform="${transform}">\n${content}</g>\n` : '');
export const mark = (id, [x, y]) => `<circle id="${id}" cx="${round(x)}" cy="${round(y)}" r="3" fill="none"/>\n`;
export const polyline = (list) => `<polyline fill="none" points="${list.map(([x, y]) => `${round(x)},${round(y)}`).join(' ')}"/>\n`;

/** Makes a document. Ids that repeat get a number, as in an editor. */
export function svg(title, content, viewBox = '-250 -760 500 780') {
  const seen = {};
  const unique = content.replace(/ id="([^"]+)"/g, (whole, id) => ((seen[id] = (seen[id] ?? 0) + 1) > 1 ? ` id="${id}_${seen[id]}"` : whole));
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${viewBox}" stroke-linecap="round" stroke-linejoin="round">\n<title>${title}</title>\n${unique}</svg>\n`;
}

export function mix(a, b, t) {
  const channel = (hex, i) => parseInt(hex.slice(1 + 2 * i, 3 + 2 * i), 16);
  return '#' + [0, 1, 2].map((i) => Math.round(lerp(channel(a, i), channel(b, i), t)).toString(16).padStart(2, '0')).join('');
}

export const shade = (colour) => mix(colour, '#4a2038', 0.17);
export const light = (colour) => mix(colour, '#fff3dc', 0.24);
