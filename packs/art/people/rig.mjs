// One view of a body: its joints, its bare limbs, and the slots that the face and clothes fill.
import { MANNEQUIN, measure, trunk } from './figure.mjs';
import { FOOT, HANDS, hand, hipCap, hipRing, segment, shoulderCap, shoulderRing } from './limbs.mjs';
import { group, growth, hidden, join, line, mark, moved, patch, placed, polyline, shape } from './pen.mjs';

/** A slot is two ladders of points: rows across the mannequin, and the same rows across this body. */
const slot = (name, from, to) => group(`slot-${name}`, [from, to].map((rows) => polyline(rows.flatMap(([y, l, r]) => [[l, y], [r, y]]))).join(''));
const square = ([x, y], rx, ry = rx) => [[y - ry, x - rx, x + rx], [y + ry, x - rx, x + rx]];
const ladder = (a, b, r) => [[a, -r], [a, 0], [b, 0], [b, r]].map(([[x, y], dy]) => [y + dy, x - r, x + r]);
const joint = (name, pivot, content) => group(name, (pivot ? mark('pivot', pivot) : '') + content);

/**
 * Draws a view. `kind` has the `build`, the `skin` and its shade, and functions of the view for its
 * `head`, and for a `tail`, marks on its `chest` and `throat`, a `shell` and a `foot` if it has its own.
 */
export function rig(kind, view) {
  const { build } = kind;
  const [own, model] = [measure(build, view), measure(MANNEQUIN, view)];
  const body = trunk(view, { build, ease: -1 });
  const onTrunk = (name) => slot(name, model.rows, own.rows);
  const colour = (part, { far }) => (kind[part] ?? kind.skin)[far && (view === 'side' || part !== 'legs') ? 1 : 0];
  const onLimb = (name, i, a, b, girth) =>
    slot(`${own.limbs[i].side}-${name}`, ladder(model.limbs[i][a], model.limbs[i][b], 20), ladder(own.limbs[i][a], own.limbs[i][b], 20 * girth));

  function arm(i) {
    const it = own.limbs[i];
    const [r, fill] = [build.arm, colour('arms', it)];
    const shapes = Object.entries(kind.hands ?? HANDS).map(([name, drawing], n) =>
      (n ? hidden : group)(`${it.side}-${name}`, hand(drawing, it, build.hand, colour('paws', it))));
    const palm = mark(it.side === 'right' ? 'anchor-grip' : 'anchor-other-grip', [it.wrist[0] + 3 * it.thumb, it.wrist[1] + 23 * build.hand]);
    return joint(`${it.side}-arm`, it.shoulder,
      group('bare-arm', segment(it.shoulder, it.elbow, 14.5 * r, 12.5 * r, fill, { cap: shoulderCap(view, it) }))
      + onLimb('arm', i, 'shoulder', 'elbow', r)
      + joint(`${it.side}-forearm`, it.elbow,
        group('bare-arm', segment(it.elbow, it.wrist, 12.5 * r, 10 * build.hand, fill))
        + joint(`${it.side}-hand`, it.wrist, palm + shapes.join(''))
        + onLimb('forearm', i, 'elbow', 'wrist', r)));
  }

  function leg(i) {
    const it = own.limbs[i];
    const [r, fill] = [build.leg, colour('legs', it)];
    const [x, y] = it.ankle;
    const foot = moved(kind.foot?.(view) ?? FOOT[view], x, 0, it.toe * build.foot, -y / 28);
    const toes = kind.toes?.(view).map((toe) => line(moved(toe, x, 0, it.toe * build.foot, -y / 28), 2.6)).join('') ?? '';
    const sole = (at, size) => [[at[1], at[0] - 20 * size, at[0] + 20 * size], [0, at[0] - 20 * size, at[0] + 20 * size]];
    const [hip, knee, ankle] = kind.shanks ?? [23.5, 16.5, 11];
    return joint(`${it.side}-leg`, null,
      group('bare-leg', segment(it.hip, it.knee, hip * r, knee * r, fill, { cap: kind.egg ? null : hipCap(view, it) }))
      + onLimb('thigh', i, 'hip', 'knee', r)
      + joint(`${it.side}-shin`, it.knee,
        group('bare-leg', segment(it.knee, it.ankle, knee * r, ankle * r, fill, { swell: kind.shanks ? 0 : 2 }))
        + joint(`${it.side}-foot`, it.ankle,
          group('bare-foot', growth(foot, colour('feet', it)) + toes) + slot(`${it.side}-shoe`, sole(model.limbs[i].ankle, 1), sole(it.ankle, build.foot)))
        + onLimb('calf', i, 'knee', 'ankle', r)));
  }

  // A head is drawn about its own centre; its slots are given there too.
  const head = kind.head(view, {
    feature: (name, at, sx, sy) => slot(name, square([0, 0], 20), square(at, 20 * sx, 20 * sy)).replace('<polyline', `<polyline transform="${unplaced()}"`),
    worn: (name, at = [0, 0], sx = 1, sy = sx) =>
      slot(name, square(model.head, 60), square(at, 60 * sx, 60 * sy)).replace('<polyline', `<polyline transform="${unplaced()}"`),
    joint,
  });
  function unplaced() {
    return `scale(${+(1 / build.head).toFixed(5)}) translate(${-own.head[0].toFixed(1)} ${-own.head[1].toFixed(1)})`;
  }
  const onHead = (content) => placed(`translate(${+own.head[0].toFixed(1)} ${+own.head[1].toFixed(1)}) scale(${build.head})`,
    // Lines keep their weight on a big head.
    content.replace(/stroke-width="([\d.]+)"/g, (_, width) => `stroke-width="${+(width / build.head).toFixed(1)}"`));

  const [skin] = kind.trunk ?? kind.skin;
  const [[top, neckLeft, neckRight]] = own.rows;
  const [neckX, neckR] = [(neckLeft + neckRight) / 2, build.neck > 20 ? (neckRight - neckLeft) / 2 : 16 * build.collar];
  const nape = Math.min(-40, -28 - build.neck);
  const neck = growth(join(moved([[-neckR, nape, true], [-neckR, -4, true]], neckX, top), body.at('-33,-426! -36,-385! 36,-385! 33,-426!'),
    moved([[neckR, -4, true], [neckR, nape, true]], neckX, top)), kind.skin[0])
    + patch(moved([[2 - neckR, -30, true], [2 - neckR, -7, true], [2, 0], [neckR - 2, -3, true], [neckR - 2, -30, true]], neckX, top + nape + 40), kind.skin[1])
    + (kind.throat?.(neckX, top) ?? '');
  const flanks = [body.edge(-1, -436, -250), body.edge(1, -436, -250)];
  const seat = [-0.8, 0, 0.8].map((u) => body.across(u, -250)).map(([x, y], i) => [x, y + (i === 1 ? 27 : 18) * build.leg]);
  const chest = patch(join(body.edge(-1, -436, -258), body.edge(1, -436, -258).toReversed()), skin)
    + (kind.chest?.(body, view) ?? '') + flanks.map((flank) => line(flank, 4.4)).join('');
  const hips = shape(join(body.edge(-1, -290, -250), seat, body.edge(1, -290, -250).toReversed()), skin);
  const lap = patch(join(body.edge(-1, -275, -250), seat.map(([x, y]) => [x * 0.9, y - 4]), body.edge(1, -275, -250).toReversed()).map(([x, y, corner]) => [x * 0.97, y, corner]), skin);
  const egg = growth(join([body.across(-1, -262)], moved(seat, 0, 14), [body.across(1, -262)]), skin);
  const shoulders = own.limbs.map((it, i) =>
    group('bare-arm', shoulderRing(it, 14.5 * build.arm, colour('arms', it))) + slot(`${it.side}-shoulder`, square(model.limbs[i].shoulder, 20), square(it.shoulder, 20 * build.arm)));
  const hipRings = own.limbs.map((it, i) => joint(`${it.side}-leg`, it.hip,
    group('bare-leg', kind.egg ? '' : hipRing(it, (kind.shanks?.[0] ?? 23.5) * build.leg, colour('legs', it))) + slot(`${it.side}-hip`, square(model.limbs[i].hip, 20), square(it.hip, 20 * build.leg))));
  const behind = own.limbs[0].far;

  return joint('torso', [0, -build.hip],
    (kind.tail ? joint('tail', ...kind.tail(view, body.across(view === 'front' ? -0.3 : -0.75, -262))) : '')
    + joint('skirt', [0, -build.hip], onTrunk('back'))
    + joint('head', [own.head[0], own.chin - 8], onHead(head.back))
    + (behind ? arm(0) : '') + (kind.shell?.(body, view) ?? ''))
    + hipRings.join('')
    + joint('torso', null, group('bare-hips', kind.egg ? '' : hips) + onTrunk('hips'))
    + mark('anchor-seat', [(own.limbs[0].hip[0] + own.limbs[1].hip[0]) / 2, 25 * build.leg - build.hip])
    + leg(0) + leg(1)
    + joint('torso', null,
      shoulders.join('') + group('neck', neck) + group('bare-hips', kind.egg ? egg : lap) + group('bare-chest', chest)
      + joint('skirt', null, onTrunk('trunk') + onTrunk('tie') + onTrunk('coat'))
      + joint('head', null, onHead(head.front))
      + (behind ? '' : arm(0)) + arm(1));
}
