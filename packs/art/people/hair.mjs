// Hair, beards and head coverings, drawn about the head's centre. The skull is 120 wide and its top is at -70.
// Whatever would stand out through a hat is in a group named big-hair, which hats hide.
import { FACE, MANNEQUIN, TURN, measure } from './figure.mjs';
import { SKIN, skull } from './people.mjs';
import { along, arc, back, both, bumpy, cornered, flipped, group, holed, join, light, line, lines, mapped, moved, oval, patch, placed, points, ring, shade, shape, tint, turned, twin } from './pen.mjs';

const HAIR = '#7a4330';
const [DEEP, SHINE] = [shade(shade(HAIR)), light(HAIR)];
export const EARS = ['ears', 'earrings'];
const TIE = '#f2b63c';

export const onHead = (view, slots) =>
  Object.fromEntries(Object.entries(slots).map(([slot, art]) => [slot, placed(`translate(${measure(MANNEQUIN, view).head.map((n) => +n.toFixed(1)).join(' ')})`, art)]));
export const onFace = (view) => (list) => mapped(list, (x, y) => {
  // The head narrows towards its top, so what is drawn there comes round less far.
  const width = Math.sqrt(1 - Math.min(0.6, Math.min(0, y / 84) ** 2));
  return [FACE[view](x / width) * width, y];
});

const big = (art) => group('big-hair', art);
const CLOSE = '-67,-14 -60,-50 -34,-74 0,-80 34,-74 59,-50 66,-14';
const SHEEN = '-48,-46 -36,-61 -18,-68';

/** Hairlines, from right to left, as seen from the front. */
const LINE = {
  round: '54,-12 46,-34 24,-46 0,-48 -24,-46 -46,-34 -53,-12',
  square: '55,-14 50,-30! 46,-46 24,-49 0,-48 -24,-49 -44,-46 -48,-30! -53,-14',
  swept: '54,-12 48,-32 34,-50! 12,-39 -16,-35 -44,-34! -51,-20',
  parted: '55,-8 44,-30 20,-41 4,-54! -14,-41 -42,-30 -54,-8',
  side: '55,-6 44,-30 28,-52! 8,-37 -24,-29 -46,-20 -54,-4',
  fringe: '55,-6 51,-30! 28,-33 18,-32! 14,-42! 10,-32! -22,-32 -50,-29! -54,-6',
  choppy: '54,-12 49,-34! 38,-30! 32,-44! 16,-33! 9,-46! -8,-34! -15,-46! -32,-33! -38,-42! -50,-28! -53,-12',
};

/** Hair that lies on the skull and leaves the ears free. */
function cap(view, outer, hairline, marks = line(SHEEN, 5, SHINE)) {
  const on = onFace(view);
  const nape = { front: '-61,4!', three_quarter: '-58,14! -63,6', side: '-32,20! -36,41! -58,24' }[view];
  return shape(join(outer, '61,2!', on('57,2!'), on(hairline), on('-58,4!'), nape), HAIR) + marks;
}

/** A cap, and a bigger one over it for when no hat is worn. */
const styled = (view, outer, hairline, marks) => cap(view, CLOSE, hairline, '') + big(cap(view, outer, hairline, marks));

/** Hair that falls over the ears. `fall` is its right side, down the outside and up the inside. */
function curtain(view, outer, hairline, outside, inside, marks = line(SHEEN, 5, SHINE)) {
  const on = onFace(view);
  const far = view === 'front' ? join(outside, inside) : '68,10 64,26!';
  return shape(join(outer, far, on(hairline), on(back(flipped(inside))), back(flipped(outside))), HAIR) + marks;
}

const mass = (view, outside, y) =>
  shape(moved(join('0,-60 52,-44 65,-14', outside, [[0, y]], back(flipped(outside)), '-65,-14 -52,-44'), 0), view === 'front' ? DEEP : shade(HAIR));
const curls = (list) => lines(points(list).map(([x, y]) => arc(x, y, 7, 6, 170, 330, 3)), 3, SHINE);
const strands = (view, ...lists) => lines(lists.map(onFace(view)), 2.4);
const plait = (list, r) => along(list, r * 1.35).toReversed().map((p, i) => (i ? oval(p[0] + (i % 2) * 2 - 1, p[1], r, r * 0.95, HAIR, 3.6) : shape(moved('0,-8! 9,6 0,22! -9,6', ...p), HAIR, 3.6))).join('');
const behind = (view, side, x) => side * x * (1 - 0.22 * TURN[view]) - 14 * TURN[view];

/** Only the hair behind goes lower than the shoulders, which are painted over the head. */
function loose(view, hairline, outside, inside, y, behindShoulders = outside) {
  return { 'hair-back': mass(view, behindShoulders, y), hairline: curtain(view, CLOSE, hairline, outside, inside) };
}

const hair = (words, draw, hides = []) => ({ slot: 'hair', words, colors: { hair: HAIR }, hides, draw: (view) => onHead(view, draw(view, TURN[view])) });
export const wrap = (words, colour, draw, hides) => ({ slot: 'hair', words, colors: { headscarf: colour }, hides, draw: (view) => onHead(view, draw(view, colour)) });

export const HAIRS = {
  short_hair: hair('short-haired, cropped hair', (view) => ({ hairline: styled(view, '-68,-14 -66,-48 -44,-76 -16,-85! -26,-93! 4,-89 42,-76 63,-50 67,-14', LINE.choppy) })),
  side_part: hair('side parting, neat hair, slicked hair, combed hair', (view) => ({
    hairline: styled(view, '-68,-14 -67,-48 -46,-77 -8,-89 24,-86 38,-75! 56,-66 67,-42 66,-14', LINE.swept, line(SHEEN, 5, SHINE) + strands(view, '34,-50 33,-62 26,-74')),
  })),
  quiff: hair('pompadour', (view, turn) => ({
    hairline: styled(view, join('-66,-14 -62,-50 -44,-76', moved('-16,-92 18,-103 44,-103! 43,-93! 56,-88! 54,-72', 8 * turn), '64,-46 65,-14'), LINE.square, line('-40,-60 -16,-78 16,-88', 5, SHINE) + strands(view, '-10,-52 4,-70 22,-78')),
  })),
  spiky: hair('spiky hair, messy hair, tousled hair, scruffy hair', (view) => ({
    hairline: styled(view, '-67,-14 -69,-36! -79,-48! -63,-56! -66,-76! -44,-75! -38,-95! -18,-83! -2,-101! 12,-84! 34,-96! 39,-76! 62,-77! 59,-57! 74,-46! 66,-34! 66,-14', LINE.choppy),
  })),
  buzz_cut: hair('crew cut, buzzcut, shaved head', (view) => ({ hairline: cap(view, '-64,-14 -57,-48 -32,-70 0,-75 32,-70 56,-48 63,-14', LINE.square, line('-42,-50 -30,-61 -16,-65', 4, SHINE)) })),
  curly: hair('curly hair, curls, curly-haired, perm', (view) => ({
    hairline: styled(view, bumpy('-66,-4 -72,-42 -46,-78 0,-89 46,-78 70,-42 65,-6', 27), bumpy(LINE.round, 22, { height: 6 }), curls('-44,-54 -12,-70 26,-66')),
  })),
  coily: hair('coily hair, high top, flat top, coils, twists', (view) => ({
    hairline: styled(view, bumpy('-65,-10 -67,-50 -58,-86 -28,-99 28,-99 57,-86 66,-50 64,-10', 14, { height: 3 }), LINE.square, curls('-38,-70 -6,-82 28,-72')),
  })),
  afro: hair('natural hair', (view, turn) => {
    const outer = bumpy(arc(-5 * turn, -34, 92, 84, 138, 402, 9), 28);
    return {
      'hair-back': big(shape(outer, HAIR)),
      hairline: cap(view, CLOSE, LINE.round, '') + big(patch(join(cornered(arc(0, -12, 76, 80, 176, 362, 7)), cornered(onFace(view)(moved(LINE.round, 0, -4, 1.08, 1)))), HAIR) + curls('-58,-62 -24,-90 22,-92 54,-66 -4,-68')),
    };
  }),
  wild_hair: hair('wild-haired, frizzy hair, unkempt hair, mad hair', (view, turn) => ({
    'hair-back': big(shape(bumpy(arc(-4 * turn, -20, 76, 72, 130, 410, 9), 30, { height: 24, spiky: true }), shade(HAIR))),
    hairline: styled(view, bumpy(CLOSE, 28, { height: 13, spiky: true }), LINE.choppy),
  })),
  mohawk: hair('mohican, punk hair', (view, turn) => ({
    hairline: big(shape(join(moved('-13,-62! -22,-96! -9,-90! -2,-120! 8,-92! 22,-102! 14,-62!', -10 * turn, 0, 1 + 2 * turn, 1), onFace(view)('10,-50 0,-45 -10,-50')), HAIR)),
  })),
  balding: hair('receding hair, thinning hair', (view) => {
    const tuft = { front: '-58,8! -69,-4 -70,-26 -58,-44! -52,-24', three_quarter: '-50,36! -65,12 -68,-20 -56,-44! -42,-26 -38,8! -50,12!', side: '-36,42! -62,18 -68,-18 -56,-44! -30,-28 -17,8! -30,12!' }[view];
    return { hairline: shape(tuft, HAIR) + (view === 'front' ? shape(flipped(tuft), HAIR) : '') + tint(turned(ring(-12, -56, 15, 5), -12, -12, -56), '#ffffff', 0.3), 'hair-back': view === 'front' ? '' : shape('52,-42! 66,-26 66,-2! 50,0', HAIR) };
  }),
  bald: { slot: 'hair', words: 'hairless, no hair', colors: {}, draw: (view) => onHead(view, { hairline: tint(turned(ring(-20, -53, 16, 6), -22, -20, -53), '#ffffff', 0.3) }) },
  pixie: hair('pixie cut', (view) => ({ hairline: styled(view, '-69,-6 -70,-44 -44,-78 -2,-86 38,-78 63,-52 68,-14', LINE.side, line(SHEEN, 5, SHINE) + strands(view, '28,-52 24,-66 14,-76')) })),
  bob: hair('bob cut, bangs, fringe', (view) => loose(view, LINE.fringe, '73,20 72,50 58,66!', '50,62! 55,36 56,14', 62), EARS),
  long_hair: hair('long-haired, straight hair', (view) => loose(view, LINE.parted, '72,24 74,60 66,90!', '54,66 56,20', 140, '72,24 76,76 76,126 62,146!'), EARS),
  wavy: hair('wavy hair, wavy-haired, flowing hair', (view) => loose(view, LINE.side, '76,12 73,38 85,66 72,92!', '54,76 50,52 56,22', 130, '76,12 73,38 85,66 81,94 86,118 62,136!'), EARS),
  long_curls: hair('long curly hair, ringlets, big hair', (view) => {
    const outside = bumpy('68,-22 84,24 88,62 64,90', 27);
    const [hairline, inside] = [bumpy(LINE.parted, 26, { height: 4 }), '52,72 52,48 56,18'];
    const crown = bumpy('-68,-22 -56,-62 -24,-82 24,-82 56,-62 68,-22', 27).slice(1, -1);
    return {
      'hair-back': mass(view, outside, 96),
      hairline: curtain(view, points(CLOSE).slice(1, -1), hairline, outside, inside, '') + big(curtain(view, crown, hairline, outside, inside, curls('-44,-50 -14,-66 28,-62'))) + curls('-70,30 -68,68'),
    };
  }, EARS),
  ponytail: hair('pony tail', (view, turn) => {
    const put = (list) => moved(list, -26 - 26 * turn, -52);
    return {
      ponytail: shape(put('0,4 -10,-20 -36,-22 -54,6 -54,50 -46,88 -54,116! -24,96 -12,58 -12,24'), HAIR) + line(put('-34,-6 -41,20 -38,56'), 4, SHINE) + oval(...put('-10,-6')[0].slice(0, 2), 9, 13, TIE, 3.4),
      hairline: cap(view, CLOSE, LINE.side, line(SHEEN, 5, SHINE) + strands(view, '28,-52 24,-66 14,-76')),
    };
  }),
  bun: hair('topknot, top knot, updo, messy bun', (view, turn) => ({
    'hair-back': big(oval(-30 * turn, -92 + 8 * turn, 29, 26, HAIR, 4.4) + line(arc(-30 * turn, -92 + 8 * turn, 17, 15, 190, 290, 3), 4, SHINE)),
    hairline: cap(view, CLOSE, LINE.parted, line(SHEEN, 5, SHINE) + strands(view, '4,-54 2,-66 -4,-77')),
  })),
  pigtails: hair('bunches', (view) => ({
    ponytail: both((side) => shape(moved('0,0 16,-16 38,-4 44,30 36,64! 16,44 8,18', behind(view, side, 60), -26, side), HAIR) + oval(behind(view, side, 60) + side * 9, -28, 8, 11, TIE, 3.2)),
    hairline: cap(view, CLOSE, LINE.fringe),
  })),
  puffs: hair('afro puffs, space buns', (view) => ({
    'hair-back': big(both((side) => shape(bumpy(ring(behind(view, side, 58), -68, 29), 20, { closed: true }), HAIR) + curls([[behind(view, side, 62), -76]]))),
    hairline: cap(view, CLOSE, LINE.round, line(SHEEN, 4, SHINE) + strands(view, '0,-48 -1,-64 -5,-78')),
  })),
  braids: hair('plaits, braid, plait, braided hair, cornrows', (view) => ({
    ponytail: both((side) => plait(moved('0,0 8,50 8,112', behind(view, side, 60), 14, side), 12)),
    hairline: cap(view, CLOSE, LINE.parted, line(SHEEN, 5, SHINE) + strands(view, '4,-54 2,-66 -4,-77')),
  })),
  locs: hair('dreadlocks, dreads, box braids', (view) => {
    const lock = (list) => line(list, 17.5) + line(list, 10, HAIR);
    return {
      ponytail: both((side) => ['48,-30 76,10 80,70', '40,-30 64,24 66,88', '30,-20 50,40 52,80'].map((each) => lock(moved(flipped(each, side), -8 * TURN[view]))).join('')),
      hairline: styled(view, bumpy('-68,-10 -64,-50 -36,-77 0,-84 36,-77 63,-50 67,-10', 20, { height: 4 }), LINE.round, strands(view, '0,-48 -4,-80', '-22,-46 -34,-72', '22,-46 26,-74', '-42,-37 -58,-54', '42,-37 48,-58')),
    };
  }),
  hijab: wrap('headscarf, head scarf', '#4f9aa8', (view, c) => {
    const on = onFace(view);
    const outer = '0,-82 44,-68 68,-26 70,24 56,66 46,90 26,110 6,116 -22,102 -46,86 -58,62 -71,22 -69,-26 -44,-68';
    const hole = on('0,-47 -34,-38 -52,-10 -52,24 -36,54 -2,69 36,54 53,24 53,-10 34,-38');
    return {
      hairline: holed(outer, hole, c)
        + lines(['42,66 8,86 -36,76', '28,92 4,102 -14,96'].map((fold) => moved(fold, 6 * TURN[view])), 3.2, shade(c)) + line(on('-50,-32 -30,-52 0,-59 30,-52 50,-32'), 3.2, shade(c)),
    };
  }, EARS),
  turban: wrap('dastar, head wrap, headwrap', '#e08a3c', (view, c) => {
    const on = onFace(view);
    return {
      hairline: shape(join('-64,8! -75,-30 -66,-74 -30,-102 8,-108 44,-96 69,-66 73,-28 62,4!', on('48,-22 24,-37 0,-52! -24,-37 -48,-20 -56,6!')), c)
        + lines([join(on('0,-52 26,-72'), '50,-90'), join(on('-18,-42 -44,-42'), '-73,-26'), join(on('12,-62 -24,-68'), '-68,-62'), join(on('26,-73 -6,-87'), '-44,-92'), join(on('22,-39 44,-52'), '68,-60')], 3, shade(shade(c))),
    };
  }),
};

/** The outline of the jaw from ear to ear, pushed out by a beard. */
function jaw(view, out, drop = 0) {
  const all = skull(view, 1).filter(([, y]) => y > 12);
  const centre = FACE[view](0) * 0.8;
  const kept = view === 'front' ? all : all.slice(0, -1);
  return kept.map(([x, y]) => [x + Math.sign(x - centre) * out * Math.min(1, Math.abs(x - centre) / 40), y + (y > 45 ? out + drop * Math.max(0, 1 - Math.abs(x - centre) / 48) : 0)]);
}

const cheeks = (view) => onFace(view)('-59,2! -54,2! -46,26 -26,35 0,32 26,35 47,26 55,6! 60,4!');
const whiskers = (view, half) => shape(onFace(view)(twin(half)), HAIR, 3.2);
const lipRoom = (view) => patch(onFace(view)(ring(-1, 48, 20, 10)), SKIN[0]);
const beard = (words, draw) => ({ slot: 'facial_hair', words, colors: { hair: HAIR, skin: SKIN[0] }, draw: (view) => onHead(view, draw(view)) });

export const BEARDS = {
  beard: beard('bearded, full beard', (view) => ({ beard: shape(join(jaw(view, 4, 10), cheeks(view)), HAIR) + lipRoom(view), moustache: whiskers(view, '0,32 13,32 24,43! 10,40 0,38!') })),
  long_beard: beard('bushy beard, flowing beard, big beard', (view) => ({
    beard: shape(join(bumpy(jaw(view, 5, 66), 30, { height: 4 }), cheeks(view)), HAIR) + lipRoom(view) + strands(view, '-16,76 -14,98', '4,82 2,114', '20,74 16,94'),
    moustache: whiskers(view, '0,31 15,31 31,47! 12,42 0,38!'),
  })),
  moustache: beard('mustache, moustached', (view) => ({ moustache: whiskers(view, '0,32! 10,30 20,35 29,35! 21,43 8,41 0,37!') })),
  goatee: beard('', (view) => ({ beard: shape(onFace(view)(twin('0,62 14,60! 12,74 0,83!')), HAIR, 3.4), moustache: whiskers(view, '0,33 12,33 21,43! 10,39 0,38') })),
  stubble: beard('unshaven', (view) => ({ beard: tint(join(jaw(view, -4), cheeks(view)), HAIR, 0.26) })),
};
