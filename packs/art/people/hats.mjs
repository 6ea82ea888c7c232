// Hats and glasses, drawn about the head's centre. A hat covers hair that lies within 68 of it.
import { FACE, TURN } from './figure.mjs';
import { EARS, onFace, onHead } from './hair.mjs';
import { GOLD, INK, RED, WHITE, arc, both, box, bumpy, dot, flipped, hoop, join, layered, light, line, lines, moved, oval, patch, ring, shade, shape, star, tint, turned, twin } from './pen.mjs';

const STEEL = '#b9c4d0';
const BLACK = '#45404f';
export const hat = (words, colour, draw, hides) => ({
  slot: 'hat', words, colors: { hat: colour }, hides,
  draw: (view) => {
    const art = draw(colour, TURN[view], onFace(view));
    return onHead(view, typeof art === 'string' ? { hat: art } : art);
  },
});
export const PERCHED = [];

export const dome = (top, y = -36) => join([[-70, y + 4, true]], arc(0, y, 70, y - top, 200, 340), [[70, y + 4, true], [0, y - 3]]);
export const strip = (y, height, half = 70) => [[-half, y, true], [0, y - 6], [half, y, true], [half + 1, y + height, true], [0, y + height - 6], [-half - 1, y + height, true]];
export const brim = (half, y, droop = 4) => [[-half, y + droop], [-half * 0.6, y - 10], [0, y - 14], [half * 0.6, y - 10], [half, y + droop], [half * 0.6, y + 7], [0, y + 4], [-half * 0.6, y + 7]];
const peak = (turn, fill, length = 1) => shape(turn
  ? [[-14 + 20 * turn, -39, true], [44, -49], [70 + 30 * turn * length, -44], [76 + 40 * turn * length, -33, true], [60, -30]]
  : '-60,-36! 0,-50 60,-36! 50,-28 0,-34 -50,-28', fill);
export const gleam = (c) => line('-48,-58 -36,-73 -20,-81', 5, light(c));

export const HATS = {
  cap: hat('baseball cap, ball cap', '#e2504d', (c, turn, on) =>
    dot([0, -90], 6, shade(c), 3) + shape(dome(-89), c) + line(on('-30,-42 -26,-68 -8,-87'), 2.8, shade(c)) + dot(on('6,-64')[0], 8, WHITE) + peak(turn, shade(c))),
  beanie: hat('woolly hat, wool hat, bobble hat, knit cap, winter hat', '#e0883c', (c) =>
    shape(bumpy(ring(0, -106, 13), 11, { closed: true }), WHITE, 3.6) + shape(dome(-98), c)
    + layered(strip(-50, 22, 71), shade(c), lines([-54, -36, -18, 0, 18, 36, 54].map((x) => [[x, -51], [x, -35]]), 2.6, c))),
  scrub_cap: hat('surgical cap, swimming cap, skullcap', '#6fb98f', (c) => shape(moved('0,0! -20,14! -8,20! -6,36! 6,6!', -68, -36), shade(c), 3.4) + shape(dome(-86), c) + line('-68,-44 0,-51 68,-44', 2.8, shade(c))),
  flat_cap: hat('newsboy cap', '#8a7a62', (c, turn) =>
    peak(turn, shade(c), 0.4) + shape([[-70, -30, true], [-72, -60], [-36, -86], [24, -86], [64 + 16 * turn, -62], [70 + 20 * turn, -44, true], [0, -44]], c) + line('-44,-62 0,-68 48,-60', 2.8, shade(c))),
  beret: hat('', '#c9414f', (c) => line('-8,-94 -5,-106', 6) + shape('-62,-36! -86,-50 -68,-80 -10,-96 46,-84 70,-58 62,-42! 0,-50', c) + gleam(c)),
  hard_hat: hat('hardhat, safety helmet, helmet, construction helmet', '#f7c531', (c, turn, on) =>
    shape(dome(-96), c) + shape(on('-11,-44! -12,-94! 0,-101 10,-94! 11,-44!').map(([x, y, k]) => [y < -60 ? x - 16 * turn : x, y, k]), light(c), 3.4) + gleam(c)
    + shape([[-78, -38], [0, -48], [78 + 22 * turn, -40], [78 + 22 * turn, -30], [0, -36], [-78, -28]], c)),
  fire_helmet: hat('firefighter helmet', '#dc4540', (c, turn, on) =>
    shape(dome(-98), c) + gleam(c) + shape([[-92 - 18 * turn, -16], [-70, -40], [0, -49], [70, -42], [90, -26], [62, -29], [0, -36], [-60, -26]], shade(c))
    + shape(on('0,-102! 19,-88! 16,-54! 0,-49 -16,-54! -19,-88!'), GOLD, 3.4) + patch(on(star(0, -74, 11)), c)),
  peaked_cap: hat('police cap, police hat, captain hat, pilot cap, officer cap', '#35497c', (c, turn, on) =>
    shape('-66,-50! -82,-74 -50,-94 6,-103 58,-94 84,-76 66,-50!', c) + shape(strip(-53, 18, 68), BLACK) + peak(turn, '#2f2b38', 0.4) + shape(on(star(0, -76, 13)), GOLD, 2.6)),
  pillbox: hat('bellhop cap, fez', '#cf4444', (c) => layered(turned('-36,-66! -33,-106! 0,-110 33,-106! 36,-66! 0,-62', 7), c, line(turned('-34,-76 0,-73 34,-76', 7), 6, GOLD))),
  chef_hat: hat("chef's hat, toque", '#fffaf1', (c) =>
    shape(join('-58,-62!', bumpy('-60,-78 -76,-112 -40,-142 40,-142 76,-112 60,-78', 54, { height: 13 }), '58,-62!'), c)
    + lines(['-28,-72 -33,-100', '2,-74 2,-106', '30,-72 36,-100'], 3, shade(c)) + shape(strip(-64, 28, 65), c)),
  top_hat: hat('', '#45404e', (c) => layered('-56,-48! -62,-146! 0,-152 62,-146! 56,-48!', c, patch(strip(-74, 22, 57), RED) + line('-44,-132 -42,-88', 5, light(c))) + shape(brim(92, -44, -2), c)),
  fedora: hat('trilby, detective hat, bowler hat, bowler, hat', '#94745a', (c) =>
    layered('-64,-46! -54,-96 -30,-108 0,-100 30,-108 54,-96 64,-46!', c, patch(strip(-68, 20, 61), BLACK)) + shape(brim(100, -42), c)),
  cowboy_hat: hat('stetson', '#b5793f', (c) =>
    layered('-60,-46! -50,-100 -26,-116 0,-106 26,-116 50,-100 60,-46!', c, patch(strip(-68, 16, 57), shade(shade(c)))) + shape(twin('0,-54 60,-54 98,-66 116,-76! 108,-48 66,-32 0,-36'), c)),
  sun_hat: hat('straw hat, sunhat, bonnet, sombrero, safari hat', '#efcf86', (c) =>
    layered(moved(dome(-100), 0, -6, 0.92, 1), c, patch(strip(-68, 18, 60), RED)) + shape(brim(116, -42, 14), c)),
  wizard_hat: hat("witch hat, witch's hat, pointy hat, pointed hat, wizard's hat", '#5560b1', (c) =>
    shape('-62,-46! -38,-112 -14,-166 -46,-186! 6,-182 36,-122 62,-46!', c) + [[-16, -88, 12], [20, -108, 8], [2, -146, 7]].map((s) => patch(star(...s), GOLD)).join('') + shape(brim(108, -42, 8), c)),
  pirate_hat: hat('tricorn, tricorne', '#3f3a49', (c, turn, on) =>
    shape(twin('0,-122 36,-110 62,-80 104,-66! 84,-36 0,-42'), c) + line('-94,-64 -58,-74 -32,-103 0,-114 32,-103 58,-74 94,-64', 3.4, GOLD)
    + lines(['-15,-70 15,-54', '15,-70 -15,-54'].map((bone) => moved(bone, 12 * turn)), 4.4, WHITE) + dot([12 * turn, -80], 12, WHITE) + both((side) => dot([12 * turn + side * 4.6, -80], 3, c))),
  crown: hat('', '#f6c245', (c, turn, on) =>
    shape('-52,-54! -64,-112! -32,-86! 0,-124! 32,-86! 64,-112! 52,-54! 0,-58', c) + [[-64, -114], [0, -126], [64, -114]].map((p) => dot(p, 6, c, 3)).join('')
    + [-30, 0, 30].map((x, i) => dot([x + 8 * turn, -71], i === 1 ? 7 : 5, i === 1 ? RED : '#4a86c8', 2.4)).join('')),
  tiara: hat('diadem, coronet', '#f6c245', (c, turn) =>
    shape(moved(twin('0,-106! 12,-82! 27,-92! 31,-74! 44,-76! 42,-58! 0,-66'), 9 * turn), c, 3.6) + dot([9 * turn, -80], 5, '#e86a9b', 2.2), PERCHED),
  knight_helmet: hat("knight's helmet, helm", '#d9434b', (c, turn, on) =>
    shape('-2,-90! -2,-122 -30,-138 -64,-122 -72,-92! -46,-104 -20,-88!', c)
    + shape(join('-68,46! -73,-16 -56,-68 0,-94 56,-68 72,-16 67,42!', on('54,38! 52,-28! 0,-36 -50,-28! -48,42!')), STEEL) + gleam(STEEL)
    + shape(on('-58,-30! -54,-54! 0,-66! 56,-54! 60,-30! 0,-39!'), shade(STEEL), 3.6) + lines([-26, -9, 9, 26].map((x) => on([[x, -54], [x, -44]])), 3), ['big-hair', ...EARS, 'hair-back', 'ponytail']),
  viking_helmet: hat('horned helmet', '#a9b3bf', (c) =>
    both((side) => shape(flipped('54,-52! 88,-62 102,-92 92,-126! 80,-94 48,-80!', side), WHITE)) + shape(dome(-94), c) + gleam(c) + shape(strip(-48, 17), '#b5793f')
    + [-44, -15, 15, 44].map((x) => dot([x, -44], 2.8, INK)).join('')),
  space_helmet: hat('astronaut helmet, diving helmet', '#f1f0f3', (c) => ({
    'hat-back': oval(0, -4, 92, 92, '#cfe9f7'),
    helmet: hoop(ring(0, -4, 92), 13) + hoop(ring(0, -4, 92), 5.5, c) + line(arc(0, -4, 78, 78, 296, 334, 3), 6, '#ffffff') + shape('-54,70! 0,80 54,70! 52,88! 0,99 -52,88!', c),
  }), ['big-hair', 'ponytail', 'hair-back']),
  graduation_cap: hat('mortarboard', '#3f3a49', (c) =>
    shape(dome(-84), c) + shape('-98,-82! 0,-108! 98,-82! 0,-62!', light(c)) + line('0,-86! -74,-76! -76,-48', 3.2, GOLD) + oval(-76, -40, 5, 11, GOLD, 2.4)),
  party_hat: hat('birthday hat', '#4fb6d9', (c) =>
    layered('-30,-70! 12,-156! 40,-66! 4,-62', c, lines(['-17,-94 34,-82', '-4,-121 25,-112'], 8, GOLD)) + dot([12, -158], 9, RED, 3.2)),
  santa_hat: hat('christmas hat, nightcap', '#d9434b', (c) =>
    shape('-66,-50! -70,-78! -92,-60! -84,-100 -36,-124 30,-108 66,-50!', c) + dot([-94, -54], 14, WHITE, 4) + shape(bumpy(strip(-54, 22, 70), 22, { closed: true, height: 3 }), WHITE)),
  nurse_cap: hat("nurse's cap", '#fffaf1', (c, turn) =>
    shape(moved('-38,-60! -46,-94! 0,-103 46,-94! 38,-60! 0,-66', 6 * turn), c) + lines(['0,-92 0,-75', '-8.5,-83.5 8.5,-83.5'].map((bar) => moved(bar, 9 * turn)), 5.5, RED), PERCHED),
  headband: hat('sweatband, hairband', '#f2b63d', (c) => shape(strip(-45, 13, 65), c, 3.8), PERCHED),
  hair_bow: hat('ribbon, hair ribbon', '#e8607d', (c) =>
    both((side) => shape(turned(moved('0,0! 24,-17 30,0 24,17', -36, -72, side), -28, -36, -72), c, 3.6)) + dot([-36, -72], 7, shade(c), 3.2), PERCHED),
};

/** Both lenses, with the bridge and the arm to the near ear. `lens` is drawn about an eye. */
function frames(view, colour, lens, fill = () => '', width = 3.6) {
  const narrow = { front: [1, 1], three_quarter: [1, 0.88], side: [0.94, 0.7] }[view];
  const lenses = [-1, 1].map((side, i) => moved(lens, FACE[view](side * 24), 5, side * narrow[i], 1));
  const [[a, b], [c, d]] = lenses.map((list) => [Math.min, Math.max].map((pick) => pick(...list.map(([x]) => x))));
  const arms = [[[a, 0], [FACE[view](-60), -1]], ...(view === 'front' ? [[[d, 0], [60, -1]]] : [])];
  return lines([[[b, 1], [(b + c) / 2, -1.5], [c, 1]], ...arms], width, colour) + lenses.map((list) => fill(list) + hoop(list, width, colour)).join('');
}

export const eyewear = (words, colour, draw) => ({ slot: 'glasses', words, colors: { glasses: colour }, draw: (view) => onHead(view, { glasses: draw(view, colour) }) });

export const GLASSES = {
  glasses: eyewear('spectacles, specs, bespectacled, eyeglasses, square glasses', '#3a3350', (view, c) => frames(view, c, box(-18.5, -16, 38, 32, 9))),
  round_glasses: eyewear('reading glasses, wire glasses, monocle', '#8a5a2c', (view, c) => frames(view, c, ring(0, 0, 19, 19), undefined, 3.2)),
  cat_eye_glasses: eyewear('cat-eye glasses, horn-rimmed glasses', '#c93a5a', (view, c) => frames(view, c, '-18,-8 -4,-16 23,-19! 19,4 6,17 -12,13')),
  sunglasses: eyewear('shades, dark glasses', '#2f2b38', (view, c) =>
    frames(view, c, '-19,-14! 20,-15! 19,6 6,17 -13,12', (list) => patch(list, '#3f3f58') + line(moved('-6,4 3,-8', list[3][0] - Math.sign(list[1][0] - list[0][0]) * 6, 5), 3, '#8f94b8'))),
  goggles: eyewear('safety glasses, safety goggles', '#4fa3c9', (view, c) => frames(view, c, box(-21, -18, 43, 37, 13), (list) => tint(list, '#bfe6f7', 0.2), 6)),
  eye_patch: eyewear('eyepatch', '#2f2b38', (view, c) => line(onFace(view)('-60,6 -24,-6 20,-32 48,-44'), 3.6, c) + shape(moved('-16,-13! 16,-15! 15,8 0,19 -15,9', FACE[view](-24), 4), c, 3)),
  mask: eyewear('eye mask, masked', '#2f2b38', (view, c) => frames(view, c, ring(0, -1, 19, 19), () => '', 10)),
};
