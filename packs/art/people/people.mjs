// Women, men and children: their builds and their bare heads.
import { FACE, MANNEQUIN, TURN } from './figure.mjs';
import { arc, both, flipped, group, growth, line, lines, mapped, mark, moved, patch, points, ring, shape, tint, twin } from './pen.mjs';

export const SKIN = ['#f6c19c', '#dda685'];

/** The outline of a head; `jaw` runs from tapered (0) to square (1). */
export function skull(view, jaw) {
  const j = (x, y, dx, dy) => [x + dx * jaw, y + dy * jaw, false];
  const crown = points('-61,-18 -43,-56 0,-70 43,-56 60,-18');
  return {
    front: twin([...points('0,-70 43,-56 60,-18'), j(58, 20, 1, 2), j(42, 50, 8, 3), j(17, 68, 8, 1), [0, 71]]),
    three_quarter: [...crown, [61, 4], j(61, 24, 1, 1), j(50, 51, 6, 3), j(31, 68, 7, 1), [15, 71], j(-14, 63, -4, 4), j(-41, 44, -4, 5), [-57, 16]],
    side: [...crown, [62, 4], j(63, 26, 1, 1), j(56, 52, 5, 2), j(42, 68, 6, 1), [27, 71], j(-2, 62, -4, 4), j(-30, 44, -3, 4), [-55, 20]],
  }[view];
}

/** Each nose from the front, and turned; the turned one grows with the turn. */
const NOSES = {
  fine: ['-5,25 0,28 5,25', '1,12 6,20 10,25 7,29 1,29'],
  button: ['-6,25 0,29 6,25', '2,18 8,20 10,25 7,29 1,30'],
  straight: ['-7,24 -4,29 0,30 4,29 7,24', '1,6 7,17 13,26 9,31 0,31'],
  broad: ['-8,21 -10,27 -4,29 0,31 4,29 10,27 8,21', '1,12 9,18 14,25 10,31 -1,31'],
};

/** Places the shared face. `spread` is how far an eye is from the middle, as seen from the front. */
export function eyes(view, { feature }, { y = 4, spread = 24, size = 1, across = FACE[view] } = {}) {
  const narrow = { front: [1, 1], three_quarter: [1, 0.86], side: [0.96, 0.7] }[view];
  const put = (part) => ['left', 'right'].map((side, i) => feature(`${side}-${part}`, [across(spread * (2 * i - 1)), y], size * narrow[i], size)).join('');
  return { eyes: put('eye') + mark('anchor-eyes', [across(0), y]), brows: group('lifted', put('brow')) };
}

/** The features slide less where the far eye is near the edge of the head already. */
export const features = (view, content) => group(view === 'side' ? 'side-features' : 'features', content);

const head = ({ jaw, nose, eye = 1, blush = 0.2, old = false, low = 0 }) => (view, slots) => {
  const { feature, worn, joint } = slots;
  const turn = TURN[view];
  const on = (list) => mapped(list, (x, y) => [FACE[view](x), y]);
  const centre = FACE[view](0);
  const ear = (x, side) => growth(moved('4,-8 -3,-13 -11,-9 -12,2 -7,12 3,14', x, 11, side), SKIN[0]) + line(moved('-1,-5 -6,-3 -3,6', x, 11, side), 2.8, SKIN[1]);
  const face = eyes(view, slots, { y: 4 + low, size: eye, spread: 24 + (eye - 1) * 8 });
  const bridge = moved(NOSES[nose][turn ? 1 : 0], centre, low * 0.6, turn ? 0.55 + turn * 0.75 : 1, 1);
  const age = lines([-1, 1].flatMap((side) => ['16,32 22,39 24,47', '17,22 25,24 33,21'].map((each) => on(flipped(each, side)))), 2.4, SKIN[1])
    + line(on('-17,-33 0,-35 17,-33'), 2.4, SKIN[1]);
  const mouth = [centre - turn * 2, 46];
  return {
    back: joint('hair', [-55 * turn, -36], worn('ponytail')) + worn('hair-back') + worn('hat-back'),
    front: shape(skull(view, jaw), SKIN[0])
      + both((side) => tint(on(ring(side * 37, 30 + low / 2, 11, 7)), '#ff6b6b', blush))
      + features(view, old ? age : '')
      + worn('beard')
      + features(view, face.eyes + feature('lips', mouth, 1 - turn * 0.14, 1) + mark('anchor-mouth', mouth) + worn('moustache')
        + (turn ? growth(bridge, SKIN[0], 3.3) : patch(arc(0, 24, 5, 3, 0, 300), SKIN[0]) + line(bridge, 3.3)))
      + worn('hairline')
      + group('ears', turn ? ear(FACE[view](-60), 1) : ear(-60, 1) + ear(60, -1))
      + worn('earrings')
      + features(view, face.brows + worn('glasses'))
      + worn('hat') + worn('helmet') + mark('anchor-hat', [0, -80]),
  };
};

function person(about, [voice, pitch], build, face, outfit) {
  const all = { ...MANNEQUIN, ...build };
  return { about, voice, pitch, build: all, skin: SKIN, colors: { skin: SKIN }, head: head(face), lashes: face.lashes, lips: face.lips ?? 'lower-lip', thickBrows: face.thickBrows, outfit };
}

const WOMAN = { shoulder: 390, upperArm: 80, forearm: 72, neck: 7, widths: [0.92, 0.94, 0.86, 1.04], bust: 9, arm: 0.96, leg: 1.02, foot: 0.88, hand: 0.94, collar: 0.86, head: 1.02 };
const MAN = { shoulder: 408, upperArm: 85, forearm: 76, neck: 6, head: 1.04, widths: [1.14, 1.14, 1.08, 1.04], arm: 1.12, leg: 1.04, foot: 1.04, hand: 1.04, collar: 1.08 };
const CHILD = { hip: 150, ankle: 22, shoulder: 254, upperArm: 60, forearm: 54, neck: 2, widths: [0.72, 0.76, 0.82, 0.76], belly: 3, arm: 0.78, leg: 0.76, foot: 0.8, hand: 0.8, collar: 0.76, head: 0.97 };
const HER = { jaw: 0, nose: 'fine', lashes: true, lips: 'lipstick', blush: 0.22 };
const HIS = { jaw: 0.7, nose: 'straight', thickBrows: true, eye: 0.95, blush: 0.1 };
const YOUNG = { jaw: 0.45, nose: 'button', eye: 1.2, low: 5, blush: 0.3 };
const hers = { wears: ['bob', 'blouse', 'trousers'] };
const his = { wears: ['side_part', 'shirt', 'jeans'], colors: { skin: '#d99e6f', hair: '#3b2a2c' } };
const grey = (wears) => ({ wears, colors: { hair: '#dcd8d6' } });

/** Each body's builds; the first is the one that its id alone gives. */
export const PEOPLE = {
  woman: {
    average: person('A woman, who can wear the whole wardrobe.', ['woman', 210], WOMAN, HER, hers),
    slim: person('A slim woman.', ['woman', 220], { ...WOMAN, shoulder: 395, neck: 10, widths: [0.85, 0.84, 0.76, 0.9], bust: 6, arm: 0.86, leg: 0.88, collar: 0.8, head: 1 }, { ...HER, jaw: -0.25 }, hers),
    heavy: person('A heavy woman.', ['woman', 200], { ...WOMAN, shoulder: 386, neck: 3, widths: [1.06, 1.16, 1.2, 1.34], bust: 12, belly: 5, round: 5, arm: 1.18, leg: 1.3, hand: 0.96, collar: 1, head: 1.05 }, { ...HER, jaw: 0.8, nose: 'button' }, hers),
    elder: person('An old woman.', ['old_woman', 190], { ...WOMAN, hip: 236, shoulder: 366, neck: 1, widths: [0.88, 0.98, 1.02, 1.08], belly: 4, leg: 0.98, stoop: 14 }, { ...HER, jaw: 0.5, nose: 'button', eye: 0.9, old: true }, grey(['bun', 'blouse', 'long_skirt'])),
  },
  man: {
    average: person('A man, who can wear the whole wardrobe.', ['man', 120], MAN, HIS, his),
    slim: person('A slim man.', ['man', 130], { ...MAN, shoulder: 414, neck: 11, widths: [1, 0.96, 0.9, 0.9], arm: 0.96, leg: 0.9, hand: 0.98, collar: 0.92, head: 1.01 }, { ...HIS, jaw: 0.2 }, his),
    heavy: person('A heavy man.', ['man', 105], { ...MAN, shoulder: 408, neck: -1, widths: [1.28, 1.34, 1.38, 1.32], belly: 12, round: 9, arm: 1.32, leg: 1.3, hand: 1.12, collar: 1.3, head: 1.07 }, { ...HIS, jaw: 1.25, nose: 'broad' }, his),
    elder: person('An old man.', ['old_man', 115], { ...MAN, hip: 242, shoulder: 388, neck: 0, widths: [1.04, 1.08, 1.12, 1.04], belly: 8, arm: 1.02, leg: 1, stoop: 16 }, { ...HIS, jaw: 0.55, nose: 'broad', eye: 0.86, old: true }, grey(['balding', 'shirt', 'trousers'])),
  },
  girl: { average: person('A girl, who can wear the whole wardrobe.', ['girl', 290], CHILD, { ...YOUNG, lashes: true }, { wears: ['pigtails', 't_shirt', 'skirt'], colors: { skin: '#b9784f', hair: '#3b2a2c' } }) },
  boy: { average: person('A boy, who can wear the whole wardrobe.', ['boy', 270], CHILD, YOUNG, { wears: ['spiky', 'striped_top', 'shorts'], colors: { hair: '#c8642f' } }) },
};
