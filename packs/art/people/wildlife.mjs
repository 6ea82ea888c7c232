// Hoofed animals, reptiles, birds, insects and beings of fancy, on the same rig as the storybook animals.
import { EAR, NOSE, TUFTED, WEB, spots, tail } from './muzzles.mjs';
import { DARK, GOLD, WHITE, both, bumpy, cord, dot, flipped, growth, layered, light, line, lines, moved, patch, ring, shade, shape, turned } from './pen.mjs';
import { CREAM, LARGE, MEDIUM, ORANGE, PINK, SMALL, SOOT, TALL, animal, belly, bird, eyePatches, feathered, horns, plump, puff, ribs, tones, whip } from './species.mjs';

const HORN = '#e6cf9f';
const LONG_FACE = '0,-64 40,-54 58,-18 56,24 40,58 0,70';
const HOOF = (view) => (view === 'front' ? '-15,-34 -19,-16 -21,-2! 23,-2! 21,-16 15,-34' : '-15,-34 -18,-16 -19,-2! 30,-2! 26,-18 15,-34');
const hoofed = (colour) => ({ foot: HOOF, toes: undefined, feet: tones(colour), paws: tones(colour) });
const dappled = (list, fill) => (body) => list.map(([x, y, r]) => patch(body.at(ring(x, y, r, r * 1.15)), fill)).join('');
const barred = (fill) => (body) => both((side) => [-386, -352, -318, -284].map((y) => patch(body.at(flipped([[50, y - 9, true], [50, y + 9, true], [8, y + 4, true]], side)), fill)).join(''));

/** A horse and its kin. `mane` is the colour of its mane and tail. */
function equine(about, build, fur, mane, nose, { ear = 46, head = {}, ...more } = {}) {
  return animal(about, build, fur, {
    outline: LONG_FACE, earAt: [34, -52], ear: EAR.leaf([[-12, 8], [-12, -ear * 0.5], [8, -ear, true], [20, -ear * 0.4], [13, 12]], fur, PINK),
    eye: { y: -18, size: 1, spread: 26 }, snout: { jutting: true, length: 48, width: 43, top: 14, bottom: 90, mouthY: 64, fill: nose }, nose: NOSE.nostrils(16), smile: 1.2,
    behind: ({ turn }) => shape(bumpy(moved('30,-60 0,-80 -50,-62 -72,-10 -72,46 -50,92 0,60', turn ? -8 * turn : 4).toReversed(), 32, { closed: true, height: 8 }), mane),
    over: ({ on }) => shape(on('-24,-58! -14,-80 12,-82 28,-62! 18,-48 2,-38! 0,-50! -14,-42!'), mane, 3.8),
    ...head,
  }, {
    top: 92, colors: { mane: [mane] }, ...hoofed('#6b5560'),
    tail: tail((put) => shape(put('0,-14 -40,-34 -80,-10 -88,40 -104,84! -66,76 -44,36 -30,6 0,10'), mane) + line(put('-46,-12 -64,20 -70,56'), 3)), ...more,
  });
}

const saurianTail = (fur, spikes) => tail((put) => ['-36,-30! -54,-46! -68,-14!', '-80,-10! -102,-28! -112,2!', '-124,4! -146,-14! -152,10!'].map((each) => shape(put(each), spikes, 3.6)).join('')
  + shape(put('0,-44 -64,-14 -130,4 -190,-6! -140,40 -70,54 0,44'), fur));

const feelers = (colour, tip = 6) => ({ joint, turn }) =>
  joint('hair', [0, -60], both((side) => cord(moved('14,-56 22,-92 44,-114', -4 * turn, 0, side), 1.5, colour) + dot([side * 44 - 4 * turn, -114], tip, colour, 3.4)));
const glassWings = (body, view) => (view === 'front' ? [-1, 1] : [-1]).map((side) =>
  ['0,0! 34,-58 86,-78 100,-44 66,-6', '0,4! 60,0 84,26 62,48 24,32'].map((wing) => shape(moved(wing, side * 26, -150, side), '#dff3fb', 3.6)).join('')).join('');
const INSECT = { ...SMALL, hip: 96, shoulder: 192, widths: [0.62, 0.66, 0.62, 0.7], round: 6, belly: 0, arm: 0.56, leg: 0.6, foot: 0.8, hand: 0.72, collar: 0.7, neck: -4 };
const insect = (about, build, shell, head, more) => animal(about, build, shell, { snout: { length: 0, mouthY: 38 }, eye: { size: 1.34, y: -4 }, smile: 1.15, ...head },
  { coat: 'shell', egg: true, top: 104, shanks: [14, 12, 11], toes: undefined, ...more });

const [goat, deer, giraffe, hippo, crocodile, dinosaur, raccoon, koala] = ['#efe6d8', '#cf9258', '#f4c761', '#a99cc0', '#6fae5f', '#6cbfa8', '#9b98a6', '#aab0bd'];
const [meerkat, otter, mole, leopard, rhino] = ['#d9b683', '#8f6248', '#6b6273', '#eebd62', '#a9a7ae'];
const [ant, grasshopper, bee, alien, troll] = ['#c4573f', '#8cc653', '#f9ce45', '#93d66b', '#9db07c'];

export const WILDLIFE = {
  horse: equine('A horse', TALL, '#b9773f', '#5a3a32', '#ecd0a8', { chest: belly('#d9a570'), head: { marks: ({ on }) => patch(on('0,-50! 8,-24 9,18! -9,18! -8,-24'), WHITE) } }),
  donkey: equine('A donkey', plump(MEDIUM, 0.14), '#a19ca8', '#57505f', '#efe9e4', { ear: 88, chest: belly('#d9d4d8'), voice: 'man', pitch: 140, tail: whip('#a19ca8', 6, (put) => shape(put('-106,-66 -128,-70 -138,-108! -106,-94'), '#57505f')) }),
  zebra: equine('A zebra', TALL, '#fbf7f0', SOOT, '#a39aab', {
    chest: barred(SOOT), voice: 'woman man',
    head: { marks: ({ on }) => both((side) => ['52,-36! 57,-22! 42,-32!', '58,-8! 58,6! 42,-2!', '56,18! 52,32! 34,20!'].map((each) => patch(on(flipped(each, side)), SOOT)).join('')) + patch(on('0,-40! 5,-12! 0,16! -5,-12!'), SOOT) },
  }),
  unicorn: equine('A unicorn', { ...MEDIUM, hip: 140, shoulder: 282 }, '#fdf8fb', '#c595ea', '#fbd9e3', {
    ...hoofed('#f3cd6b'), lashes: true, voice: 'girl woman', top: 120,
    head: { over: ({ on, turn }) => shape(on('-26,-58! -14,-80 12,-82 30,-62! 26,-48! 8,-52! -8,-48 -30,-42!'), '#f59ac4', 3.8) + layered(turned('-11,-64! 0,-136! 11,-64! 0,-60', 18 * turn, 0, 0), GOLD, lines(['-9,-76 7,-84', '-6,-96 4,-103'].map((each) => turned(each, 18 * turn, 0, 0)), 2.6)) },
  }),
  goat: animal('A goat', MEDIUM, goat, {
    outline: '0,-62 42,-52 60,-14 56,28 32,60 0,70', ear: EAR.leaf('-8,-8 26,-12 56,8! 22,18 -8,10', goat, PINK), earAt: [52, -26], snout: { length: 24, width: 26, fill: WHITE, cleft: true }, nose: NOSE.button('#b96d70', 0.85),
    behind: (kit) => horns('-14,2! -6,-36 22,-60 52,-52! 26,-38 14,10!', '#b99a72')(kit), over: ({ turn }) => growth(moved('-13,64 -11,86 2,108! 12,84 13,64', 20 * turn), WHITE),
  }, { top: 96, chest: belly(WHITE), voice: 'man old_man', pitch: 170, ...hoofed('#8a7566'), tail: tail((put) => shape(put('0,-10 -30,-18 -48,-44! -46,-8 0,14'), goat)) }),
  deer: animal('A deer', { ...MEDIUM, hip: 150, shoulder: 286, round: 9, leg: 0.86, arm: 0.9 }, deer, {
    outline: '0,-62 42,-52 62,-14 58,28 34,60 0,70', ear: EAR.leaf('-8,-8 24,-26 60,-22! 30,10 -8,12', deer, CREAM), earAt: [52, -32], snout: { length: 22, width: 27, fill: CREAM, cleft: true }, nose: NOSE.button(DARK, 1.05), eye: { size: 1.2 },
    behind: ({ turn }) => both((side) => ['20,-54 34,-96 30,-136', '32,-88 56,-104 66,-128', '33,-104 14,-120'].map((each) => moved(each, -6 * turn, 0, side)).map((each) => line(each, 15)).join('') + lines(['20,-54 34,-96 30,-136', '32,-88 56,-104 66,-128', '33,-104 14,-120'].map((each) => moved(each, -6 * turn, 0, side)), 8, HORN)),
    marks: ({ on }) => spots(on('-14,-48 0,-53 14,-48'), 3.4, CREAM),
  }, { top: 110, voice: 'woman man', chest: belly(CREAM), ...hoofed('#6b4a3c'), tail: puff(WHITE, 15) }),
  giraffe: animal('A giraffe', { ...TALL, neck: 104, upperArm: 84, forearm: 76, head: 1.12, collar: 1 }, giraffe, {
    outline: LONG_FACE, ear: EAR.leaf('-8,-8 22,-20 52,-12! 26,12 -8,12', giraffe, '#d9913f'), earAt: [52, -36], eye: { y: -18, size: 1.04 },
    snout: { jutting: true, length: 40, width: 42, top: 14, bottom: 82, mouthY: 58, fill: '#fbe6b9' }, nose: NOSE.nostrils(14), smile: 1.2, marks: ({ on }) => spots(on('-46,4 46,4 0,-50'), 8, '#cf8540'),
    behind: ({ turn }) => both((side) => cord(moved('18,-56 22,-92', -4 * turn, 0, side), 8, giraffe) + dot([side * 22 - 4 * turn, -96], 10, '#a8683a', 3.8)),
  }, {
    top: 100, voice: 'woman man', lashes: true, ...hoofed('#8a5a3c'), tail: whip(giraffe, 5, (put) => shape(put('-106,-66 -128,-70 -138,-108! -106,-94'), '#8a5a3c')),
    throat: (x, y) => spots(moved('-6,-14 8,-42 -7,-70 7,-96', x, y), 9, '#cf8540'), chest: dappled([[-24, -384, 13], [18, -368, 15], [-20, -334, 16], [24, -312, 13], [-10, -286, 12]], '#cf8540'),
  }),
  hippo: animal('A hippo', plump(LARGE, 0.14), hippo, {
    outline: '0,-62 40,-54 58,-18 62,24 46,58 0,70', ear: EAR.round(14, hippo, PINK), earAt: [40, -52], eye: { y: -20, size: 0.94, spread: 24 },
    snout: { jutting: true, length: 26, width: 70, top: 2, bottom: 84, mouthY: 54, fill: light(hippo) }, nose: NOSE.nostrils(26), smile: 1.6,
  }, { coat: 'skin', colors: { skin: [...tones(hippo), light(hippo)] }, incisors: true, chest: belly('#e9cfdc'), tail: puff(hippo, 11) }),
  crocodile: animal('A crocodile', plump(TALL, 0.06), crocodile, {
    outline: '0,-44 46,-36 66,2 64,40 40,64 0,69', eye: { y: -34, spread: 27, size: 1.06, bulge: 28 }, hat: -8,
    snout: { jutting: true, length: 112, width: 58, top: 2, bottom: 70, mouthY: 42, fill: light(crocodile), fangs: true }, nose: NOSE.nostrils(12), smile: 1.6,
  }, { coat: 'scales', colors: { scales: [...tones(crocodile), light(crocodile)] }, thickBrows: true, chest: belly('#ecebb0', ribs('#c4c47c')), tail: saurianTail(crocodile, '#4c8a52') }),
  dinosaur: animal('A dinosaur', { ...LARGE, upperArm: 76, forearm: 68, arm: 1.16, hand: 1.04, leg: 1.66, head: 1.42 }, dinosaur, {
    outline: '0,-66 42,-56 62,-18 64,26 46,58 0,70', eye: { y: -22, size: 0.96 }, marks: ({ on }) => spots(on('-50,-8 -54,6 -44,2'), 3.6, shade(dinosaur)),
    behind: ({ turn }) => [0, -34, -68, -102].map((degrees) => shape(turned('-17,-56! 0,-92! 17,-56!', degrees * Math.min(1, turn * 1.6), 0, 0), '#f08a5c', 3.8)).join(''),
    snout: { jutting: true, length: 66, width: 58, top: -2, bottom: 76, mouthY: 46, fill: light(dinosaur), fangs: true }, nose: NOSE.nostrils(13), smile: 1.5,
  }, { coat: 'scales', colors: { scales: [...tones(dinosaur), light(dinosaur)] }, voice: 'monster man', top: 84, chest: belly('#f7eab9', ribs('#d9c484')), tail: saurianTail(dinosaur, '#f08a5c') }),
  raccoon: animal('A raccoon', plump(SMALL, 0.16), raccoon, {
    outline: TUFTED, ear: EAR.pointed(44, raccoon, WHITE), earAt: [42, -46], snout: { length: 26, width: 26, fill: WHITE }, nose: NOSE.button(),
    marks: ({ on }) => both((side) => patch(on(flipped('3,-30 30,-42 60,-22 66,14 34,26 4,12', side)), WHITE) + patch(on(flipped('0,-16! 26,-28 52,-14 66,14! 32,14 0,4!', side)), '#5d5668')),
  }, {
    colors: { mask: ['#5d5668'] }, lid: 'mask', chest: belly('#dcd9de'), paws: tones(SOOT), feet: tones(SOOT),
    tail: tail((put) => layered(put('0,-12 -44,-24 -76,-60 -104,-92 -126,-60 -116,-10 -70,22 0,14'), raccoon, lines(['-42,-18 -46,18', '-66,-40 -92,4', '-84,-68 -119,-42'].map(put), 13, SOOT))),
  }),
  meerkat: animal('A meerkat', { ...MEDIUM, round: 6, arm: 0.8, leg: 0.8 }, meerkat, {
    outline: '0,-60 44,-50 64,-14 56,26 30,58 0,70', ear: EAR.round(15, '#7a5a48', '#5d4438'), earAt: [62, -14], snout: { length: 30, width: 22, fill: CREAM }, nose: NOSE.button(DARK, 0.9),
    marks: eyePatches('#8a6852', 20, 23, -6),
  }, { colors: { mask: ['#8a6852'] }, lid: 'mask', chest: belly(CREAM), paws: tones('#7a5a48'), feet: tones('#7a5a48'), tail: whip(meerkat, 8) }),
  otter: animal('An otter', plump(MEDIUM, 0.08), otter, {
    outline: '0,-58 46,-48 68,-10 68,28 44,60 0,70', ear: EAR.round(11, otter, '#5d3a2a'), earAt: [60, -30], mask: { from: 22, fill: CREAM, line: '-40,26 0,20 40,26' },
    snout: { length: 12, width: 34, fill: CREAM, cleft: true }, nose: NOSE.button(DARK, 1.2), whiskers: true,
  }, { chest: belly(CREAM), tail: tail((put) => shape(put('0,-26 -50,0 -100,22 -150,14! -106,52 -50,48 0,26'), otter)) }),
  mole: animal('A mole', plump(SMALL, 0.24), mole, {
    eye: { size: 0.8 }, snout: { length: 34, width: 24, fill: '#cdb6bb' }, nose: NOSE.button('#f2969b', 1.4), whiskers: true,
  }, { incisors: true, egg: true, chest: belly('#918899'), paws: tones('#f5b9b0'), feet: tones('#f5b9b0'), tail: puff('#f5b9b0', 9) }),
  leopard: animal('A leopard', TALL, leopard, {
    ear: EAR.round(18, leopard, SOOT), earAt: [44, -48], snout: { length: 14, width: 32, fill: WHITE, cleft: true }, nose: NOSE.button('#8a4a3a', 1.15), whiskers: true,
    marks: ({ on }) => spots(on('-14,-52 12,-54 0,-40 -54,-4 54,-4 -50,18 50,18 -44,36 44,36'), 4.6, '#6b4a3c'),
  }, { voice: 'woman man', chest: dappled([[-30, -388, 7], [4, -378, 8], [32, -384, 6], [-18, -350, 8], [24, -346, 8], [-32, -316, 7], [2, -318, 8], [30, -300, 7], [-12, -284, 7]], '#6b4a3c'), tail: whip(leopard, 11) }),
  rhino: animal('A rhinoceros', plump(LARGE, 0.1), rhino, {
    outline: '0,-62 40,-54 58,-18 62,24 46,58 0,70', ear: EAR.pointed(34, rhino, PINK), earAt: [42, -48], eye: { y: -22, size: 0.92, spread: 28 },
    snout: { jutting: true, length: 46, width: 56, top: 8, bottom: 86, mouthY: 62, fill: light(rhino) }, smile: 1.3,
    nose: ([x, y], turn) => shape(moved('-15,10! -10,-16 4,-44! 12,-14 15,10! 0,15', x + 6 * turn, y - 2), HORN, 3.8),
  }, { coat: 'skin', colors: { skin: [...tones(rhino), light(rhino)] }, thickBrows: true, chest: belly('#cfcdd3'), tail: whip(rhino, 5) }),
  koala: animal('A koala', plump(SMALL, 0.24), koala, {
    ear: (put) => shape(put(bumpy(ring(12, -8, 36), 22, { closed: true, height: 3 })), koala) + patch(put(ring(12, -6, 22)), '#f3e3e6'), earAt: [56, -30],
    eye: { size: 0.96, spread: 33 }, snout: { length: 8, top: 0, mouthY: 50 }, nose: ([x, y]) => shape(moved('0,-20 13,-10 16,14 0,24 -16,14 -13,-10', x - 3, y), '#57505f', 3),
  }, { chest: belly('#ecebee') }),
  crow: bird('A crow', plump(SMALL, 0.12), '#625d7a', '#e3b04a', {
    outline: '0,-64 42,-52 62,-14 62,26 42,58 0,68', behind: () => shape('-20,-54! -38,-80! -12,-70! -12,-92! 12,-60!', '#625d7a'), bill: { fill: '#f2c04e', width: 20, length: 58, depth: 19, y: 12, pointed: true },
  }, { voice: 'man old_woman', pitch: 190, chest: feathered('#847f9c') }),
  parrot: bird('A parrot', plump(SMALL, 0.1), '#e8564d', '#8f8a99', {
    outline: '0,-64 42,-52 62,-14 62,26 42,58 0,68', marks: eyePatches(WHITE, 23, 27, -6), bill: { fill: '#f7e3b0', width: 21, length: 24, depth: 34, y: 10 },
    behind: () => [[-36, '#4f94dd'], [-8, GOLD], [20, '#e8564d']].map(([degrees, fill]) => shape(turned('-9,-56! -12,-84 0,-104! 12,-84 9,-56!', degrees, 0, -50), fill, 3.8)).join(''),
  }, {
    colors: { face: [WHITE] }, lid: 'face', top: 90, arms: tones('#f7c23f'), paws: tones('#4f94dd'), chest: belly('#f7a58c'),
    tail: tail((put) => shape(put('0,-20! -60,-8 -116,34! -50,30 0,20!'), '#4f94dd') + shape(put('0,-24! -50,-26 -96,-6! -44,8 0,8!'), '#5fb56b')),
  }),
  goose: bird('A goose', { ...plump(SMALL, 0.3), neck: 48, upperArm: 54, forearm: 52, head: 0.94, collar: 0.6 }, '#fbf8f2', ORANGE,
    { outline: '0,-64 40,-52 58,-14 58,26 40,58 0,68', bill: { fill: '#f58a3a', width: 26, length: 52, depth: 21, y: 14 } }, { voice: 'old_woman woman', pitch: 220, lashes: true, chest: feathered('#d9d2c8') }),
  ant: insect('An ant', INSECT, ant, { outline: '0,-62 46,-52 68,-12 60,32 32,62 0,69', behind: feelers(ant) },
    { chest: (body) => lines([-340, -296].map((y) => body.level(y)), 3), tail: tail((put) => layered(turned(put(ring(-50, 4, 56, 38)), 0), ant, lines(['-40,-32 -48,4 -40,40', '-70,-30 -77,4 -70,38'].map(put), 3, shade(shade(ant))))) }),
  grasshopper: insect('A grasshopper', { ...INSECT, hip: 150, shoulder: 262, upperArm: 58, forearm: 54, foot: 1 }, grasshopper, { outline: '0,-66 42,-54 60,-14 54,32 30,66 0,76', behind: feelers(grasshopper, 3) }, {
    shanks: [30, 13, 9], voice: 'boy man', pitch: 230, chest: belly('#e3f0a8', ribs('#a9c46c')),
    shell: (body, view) => (view === 'front' ? [-1, 1] : [-1]).map((side) => layered(moved('0,0! 44,40 70,110 74,176! 26,130 -8,60', side * 14, -262, side), '#5fa851', line(moved('14,30 46,96 66,156', side * 14, -262, side), 2.6))).join(''),
  }),
  bee: insect('A bee', { ...INSECT, hip: 74, shoulder: 180, widths: [0.76, 0.86, 1, 0.96], round: 18 }, bee, { behind: feelers(SOOT, 8) }, {
    ...Object.fromEntries(['arms', 'paws', 'legs', 'feet'].map((part) => [part, tones(SOOT)])), shell: glassWings,
    chest: (body) => [-376, -312].map((y) => patch(body.outline(y, y + 30), SOOT)).join(''), tail: tail((put) => shape(put('0,-14! -46,4! 0,14!'), SOOT)),
  }),
  alien: animal('An alien', { ...INSECT, hip: 120, shoulder: 232, upperArm: 58, forearm: 56, widths: [0.7, 0.72, 0.76, 0.8], arm: 0.72, leg: 0.76, hand: 0.9, neck: 2, head: 1.24 }, alien,
    { outline: '0,-76 52,-64 76,-20 58,30 26,64 0,71', behind: feelers(alien, 10), eye: { size: 1.55, spread: 31, y: -4 }, snout: { length: 0, mouthY: 44 }, smile: 0.9, hat: 0 },
    { coat: 'skin', top: 104, egg: true, shanks: [18, 14, 12], foot: WEB, toes: undefined, voice: 'critter robot', outfit: { wears: ['hero_suit'], colors: { shirt: '#b9c4d8', shoes: '#9d82e3' } } }),
  skeleton: animal('A skeleton', { ...TALL, hip: 220, shoulder: 372, upperArm: 80, forearm: 72, widths: [0.94, 0.94, 0.6, 0.86], round: 0, belly: 0, arm: 0.56, leg: 0.6, foot: 0.9, hand: 0.9, collar: 0.6, neck: 2, head: 1.1 }, '#f7f2e6', {
    outline: '0,-68 48,-54 68,-10 60,26 42,36! 38,62 0,70', marks: eyePatches('#7a7488', 22, 24, -8), snout: { length: 4, top: 8, mouthY: 48 }, smile: 1.4, eye: { size: 1 },
    nose: ([x, y]) => shape(moved('0,-9! 7,6! -7,6!', x - 8, y + 2), '#57505f', 2.4),
  }, {
    coat: 'bone', colors: { sockets: ['#7a7488'] }, lid: 'sockets', voice: 'man old_man', pitch: 150, top: 72, shanks: [15, 14, 12],
    chest: (body) => patch(body.outline(-412, -286), '#57505f') + lines([...[-392, -364, -336].map((y) => body.at([[-50, y + 12], [0, y], [50, y + 12]])), body.at('0,-414 0,-340 0,-280')], 12, '#f7f2e6'),
  }),
  troll: animal('A troll', LARGE, troll, {
    outline: '0,-60 40,-50 60,-14 74,30 54,62 0,72', ear: EAR.leaf('-8,-12! 22,-18 50,-34! 34,6 -6,18!', troll, shade(troll)), earAt: [58, -4], eye: { size: 0.9, y: -14, spread: 24 }, snout: { length: 10, top: 2, mouthY: 46 }, smile: 1.5,
    behind: () => shape('-36,-46! -58,-66! -30,-68 -34,-90! -6,-76 6,-96! 20,-72 44,-72! 34,-46!', '#5f5048'), marks: ({ on }) => spots(on('-46,14 40,-38'), 3.6, shade(shade(troll))),
    nose: ([x, y], turn) => growth(moved('-9,-14 -21,4 -12,17 6,19 21,8 10,-14', x - 4 * turn, y), shade(troll), 3.6) + both((side) => shape(moved('-5,10! 3,-12! 6,9!', 16 * turn + side * 30 * (1 - 0.15 * turn), 42, side), WHITE, 2.6)),
  }, { coat: 'skin', voice: 'monster', thickBrows: true, top: 84, outfit: { wears: ['furs'], colors: { shirt: '#9a6f4f' } } }),
};
