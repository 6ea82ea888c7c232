// The storybook animals and the robot. They stand on the figure's rig, so they can dress, sit and hold things.
import { TURN } from './figure.mjs';
import { EAR, NOSE, TUFTED, WEB, spots, tail } from './muzzles.mjs';
import { DARK, GOLD, RED, WHITE, both, box, bumpy, cord, dot, flipped, growth, layered, light, line, lines, moved, oval, patch, ring, shade, shape, twin } from './pen.mjs';
import { CREAM, LARGE, MEDIUM, ORANGE, PINK, SMALL, SOOT, TALL, animal, belly, bird, brush, cheeks, eyePatches, feathered, horns, plump, puff, ribs, tones, whip } from './species.mjs';

const FUR = {
  fox: '#ee8a3c', bear: '#a9713f', rabbit: '#d9cfc6', mouse: '#b3a9b4', lion: '#f0b74f', pig: '#f7b3ae', frog: '#7cc25a', wolf: '#8c93a6', tortoise: '#a3c46c', dragon: '#58b583',
  badger: '#85838f', beaver: '#9a6238', squirrel: '#cf7240', hedgehog: '#e6c297', monkey: '#8f5c3c', elephant: '#a4aec2', sheep: '#f7efe2', cow: '#fbf6ee', tiger: '#f59a3a', panda: '#fbf7f0',
};
const { fox, bear, rabbit, mouse, lion, pig, frog, wolf, tortoise, dragon, badger, beaver, squirrel, hedgehog, monkey, elephant, sheep, cow, tiger, panda } = FUR;

export const ANIMALS = {
  fox: animal('A fox', MEDIUM, fox, { outline: TUFTED, ear: EAR.pointed(66, fox, CREAM, SOOT), earAt: [40, -46], mask: cheeks(CREAM), snout: { length: 34, width: 26, fill: CREAM }, nose: NOSE.button() },
    { chest: belly(CREAM), tail: brush(fox, CREAM), paws: tones('#6b4640'), feet: tones('#6b4640') }),
  wolf: animal('A wolf', TALL, wolf, { outline: TUFTED, ear: EAR.pointed(58, wolf, SOOT), earAt: [40, -46], mask: cheeks('#e6e4e8'), snout: { length: 44, width: 30, fill: '#e6e4e8' }, nose: NOSE.button(DARK, 1.25), eye: { size: 1.02 } },
    { chest: belly('#e6e4e8'), tail: brush(wolf, '#e6e4e8'), thickBrows: true }),
  bear: animal('A bear', LARGE, bear, { ear: EAR.round(22, bear, '#e8c596'), earAt: [46, -46], snout: { length: 18, fill: '#e8c596', cleft: true }, nose: NOSE.button(DARK, 1.3), eye: { size: 0.98 } },
    { chest: belly('#e8c596'), tail: puff(bear, 17), thickBrows: true }),
  panda: animal('A panda', LARGE, panda, { ear: EAR.round(22, SOOT, SOOT), earAt: [46, -46], marks: eyePatches('#6d6575', 20, 24, -5), snout: { length: 12, cleft: true }, nose: NOSE.button(DARK, 1.2), eye: { size: 0.98 } },
    { colors: { patches: ['#6d6575'] }, lid: 'patches', ...Object.fromEntries(['arms', 'paws', 'legs', 'feet'].map((part) => [part, tones(SOOT)])), egg: true, tail: puff(panda, 17) }),
  rabbit: animal('A rabbit', { ...MEDIUM, foot: 1.25, head: 1.1 }, rabbit, { outline: '0,-62 40,-50 60,-12 68,28 46,60 0,70', ear: EAR.leaf('-12,8 -20,-50 -8,-104 10,-116 24,-86 22,-36 12,10', rabbit, PINK), earAt: [27, -52], snout: { length: 8, fill: WHITE, cleft: true }, nose: NOSE.button(PINK, 0.8), whiskers: true },
    { incisors: true, chest: belly(WHITE), tail: puff(WHITE, 22) }),
  mouse: animal('A mouse', { ...SMALL, head: 0.98 }, mouse, { outline: '0,-60 42,-48 63,-10 62,26 36,58 0,70', ear: EAR.round(42, mouse, PINK), earAt: [50, -40], snout: { length: 26, width: 24, fill: '#efe6e4' }, nose: NOSE.button(PINK, 0.85), whiskers: true, eye: { size: 1.22 } },
    { chest: belly('#efe6e4'), tail: whip(PINK, 4), paws: tones(PINK), feet: tones(PINK) }),
  squirrel: animal('A squirrel', SMALL, squirrel, { ear: EAR.pointed(46, squirrel, CREAM), earAt: [38, -48], mask: cheeks(CREAM), snout: { length: 12, width: 26, fill: CREAM, cleft: true }, nose: NOSE.button(DARK, 0.75) },
    { incisors: true, chest: belly(CREAM), tail: tail((put) => shape(put('0,14 -66,4 -100,-60 -98,-122! -128,-112 -150,-142 -128,-196 -72,-204 -34,-156 -36,-80 0,-24'), squirrel) + line(put('-98,-122 -98,-150 -116,-160'), 3.4) + line(put('-54,-30 -66,-100 -64,-164'), 6, light(squirrel))) }),
  beaver: animal('A beaver', plump(MEDIUM, 0.16), beaver, { outline: '0,-62 42,-50 62,-14 72,28 50,60 0,70', ear: EAR.round(13, beaver, '#5d3a2a'), earAt: [50, -40], snout: { length: 12, width: 36, fill: '#e3bd8e', cleft: true }, nose: NOSE.button(DARK, 1.25), whiskers: true },
    { incisors: true, chest: belly('#e3bd8e'), tail: tail((put) => layered(put('0,-6 -44,-8 -96,-22 -140,4 -132,52 -78,56 -36,24 0,18'), '#6b4a3c', lines(['-70,-6 -116,46', '-104,-12 -130,20', '-52,10 -80,48', '-122,-4 -70,42', '-88,-12 -50,22', '-132,24 -104,50'].map(put), 2.4))) }),
  badger: animal('A badger', plump(MEDIUM, 0.2), badger, { fur: '#f7f3ec', outline: TUFTED, ear: EAR.round(16, SOOT, WHITE), earAt: [48, -42], snout: { length: 28, width: 24, fill: '#f7f3ec' }, nose: NOSE.button(DARK, 1.2), marks: ({ on }) => both((side) => patch(on(flipped('12,-60! 40,-51! 48,-12 44,18 26,30! 11,10 10,-24', side)), '#625a6a')) },
    { colors: { stripes: ['#625a6a'] }, lid: 'stripes', chest: belly('#c9c6cc'), paws: tones(SOOT), feet: tones(SOOT), tail: puff(badger, 16) }),
  hedgehog: animal('A hedgehog', plump(SMALL, 0.12), hedgehog, { ear: EAR.round(13, hedgehog, PINK), earAt: [56, -24], snout: { length: 28, width: 22, fill: hedgehog }, nose: NOSE.button(DARK, 0.9), behind: ({ turn }) => shape(bumpy(ring(-14 * turn, -6, 78, 74), 24, { closed: true, spiky: true, height: 22 }), '#86583c'), over: ({ on }) => shape(on('-50,-46! -30,-66! 0,-72! 30,-66! 50,-46! 30,-50! 20,-41! 10,-49! 0,-36! -10,-49! -20,-41! -30,-50!'), '#86583c', 3.4) },
    { chest: belly(CREAM), top: 96, tail: (view, [x, y]) => [[x, y], shape(bumpy(ring(-34 * TURN[view], y - 48, 72, 64), 24, { closed: true, spiky: true, height: 20 }), '#86583c')] }),
  lion: animal('A lion', plump(TALL, 0.1), lion, { ear: EAR.round(17, lion, '#c9803a'), earAt: [46, -48], snout: { length: 16, width: 34, fill: CREAM, cleft: true }, nose: NOSE.button('#8a4a3a', 1.3), eye: { size: 1.02 }, behind: ({ turn }) => shape(bumpy(ring(-8 * turn, 2, 94, 92), 44, { closed: true, height: 13 }), '#b8602f') },
    { chest: belly(CREAM), top: 100, thickBrows: true, tail: whip(lion, 8, (put) => shape(put('-106,-66 -128,-70 -138,-108! -106,-94'), '#b8602f')) }),
  tiger: animal('A tiger', plump(TALL, 0.1), tiger, { outline: TUFTED, ear: EAR.round(19, tiger, SOOT), earAt: [44, -48], mask: cheeks(WHITE), snout: { length: 14, fill: WHITE, cleft: true }, nose: NOSE.button('#d9707a', 1.15), whiskers: true, eye: { size: 1.02 }, marks: ({ on }) => ['-7,-60! 7,-60! 0,-36!', '-27,-56! -15,-59! -16,-44!', '27,-56! 15,-59! 16,-44!', '-63,-14! -65,-2! -46,-4!', '63,-14! 65,-2! 46,-4!'].map((each) => patch(on(each), SOOT)).join('') },
    { chest: belly(WHITE, (body) => both((side) => [-350, -318, -286].map((y) => patch(body.at(flipped([[50, y - 7, true], [50, y + 7, true], [33, y, true]], side)), SOOT)).join(''))), tail: whip(tiger, 12, (put) => lines(['-50,8 -50,20', '-86,-9 -97,-2', '-94,-49 -106,-46'].map(put), 7, SOOT)) }),
  pig: animal('A pig', plump(MEDIUM, 0.28), pig, { outline: '0,-62 46,-50 68,-12 72,26 50,60 0,70', ear: EAR.leaf('-20,0! -6,-30 26,-42! 34,-12 20,22!', pig, '#ea8b92'), snout: { length: 16, top: 6 }, nose: ([x, y], turn) => oval(x - 4 * turn, y, 23 - 4 * turn, 15, '#f2969b', 3.6) + NOSE.nostrils(8)([x + 5 * turn, y], turn) },
    { coat: 'skin', chest: belly('#fcd3c8'), feet: tones('#d98488'), tail: tail((put) => cord(put('0,0 -34,-2 -48,-18 -38,-28 -32,-14 -48,-2 -64,-12'), 4, pig)) }),
  cow: animal('A cow', LARGE, cow, { ear: EAR.leaf('-8,-6 22,-16 48,0! 24,16 -8,10', SOOT, PINK), earAt: [58, -30], behind: horns('-6,4! 18,-12 24,-40! 34,-12 16,14!', '#ecd29a'), marks: ({ on }) => patch(on('6,-62! 42,-51! 58,-26! 46,-32 22,-38'), SOOT), snout: { length: 20, width: 46, fill: '#f5b9b0' }, nose: NOSE.nostrils(16), eye: { size: 1, y: -12 } },
    { voice: 'woman', lashes: true, feet: tones(SOOT), chest: (body) => [ring(-24, -350, 20, 26), ring(22, -296, 22, 20), ring(26, -384, 12, 12)].map((each) => patch(body.at(each), SOOT)).join(''), tail: whip(cow, 6, (put) => shape(put('-106,-66 -128,-70 -138,-108! -106,-94'), SOOT)) }),
  sheep: animal('A sheep', plump(MEDIUM, 0.24), sheep, { fur: '#e8c7a8', outline: '0,-60 42,-50 60,-12 58,28 36,60 0,70', ear: EAR.leaf('-8,-8 24,-8 50,18! 18,20 -8,10', '#e8c7a8', PINK), earAt: [54, -24], snout: { length: 12, cleft: true }, nose: NOSE.button('#b96d70', 0.8), over: ({ turn }) => shape(bumpy(ring(4 * turn, -64, 52, 20), 26, { closed: true }), sheep) },
    { coat: 'wool', colors: { face: ['#e8c7a8'] }, lid: 'face', top: 90, egg: true, shanks: [15, 13, 12], legs: tones(SOOT), feet: tones(SOOT), paws: tones(SOOT), chest: feathered('#d9cbb8'), tail: puff(sheep, 19), shell: (body) => shape(bumpy(body.outline(-410, -240), 34, { closed: true, height: -15 }), sheep) }),
  monkey: animal('A monkey', { ...MEDIUM, round: 8, upperArm: 68, forearm: 64, leg: 0.88 }, monkey, { ear: EAR.round(23, monkey, '#f2cda3'), earAt: [66, 12], marks: eyePatches('#f2cda3', 27, 34, -8), snout: { length: 14, width: 46, fill: '#f2cda3', top: 8 }, nose: NOSE.nostrils(5), smile: 1.3, behind: () => shape('-14,-58! -10,-80! 0,-68! 12,-84! 16,-58!', monkey) },
    { colors: { face: tones('#f2cda3') }, lid: 'face', chest: belly('#f2cda3'), paws: tones('#f2cda3'), feet: tones('#f2cda3'), tail: tail((put) => cord(put('0,0 -56,10 -92,-30 -88,-88 -112,-116 -136,-96 -122,-78'), 8, monkey)) }),
  elephant: animal('An elephant', plump(LARGE, 0.08), elephant, { ear: EAR.leaf('-10,-24 30,-48 70,-28 74,28 42,72 -6,44', elephant, '#e6b9c0'), earAt: [54, -10], eye: { size: 0.96, y: -14 }, snout: { length: 0, shift: -24 }, nose: (at, turn) => growth(moved('16,2 24,26 32,54 48,64 62,50! 78,64! 50,88 14,70 -6,36 -12,8', 32 * turn, 0), elephant) + lines(['6,24 20,20', '10,40 24,35'].map((each) => moved(each, 32 * turn)), 2.6, shade(elephant)) },
    { coat: 'skin', chest: belly('#c5ccda'), tail: whip(elephant, 5) }),
  frog: animal('A frog', { ...SMALL, foot: 1.05 }, frog, { outline: '0,-46 50,-36 78,6 72,42 42,64 0,69', mask: { from: 40, fill: '#e4efb0', line: '-40,50 0,56 40,50' }, eye: { y: -34, spread: 33, size: 1.2, bulge: 31 }, snout: { length: 4, top: -2, mouthY: 30 }, nose: NOSE.nostrils(7), smile: 2, hat: -8 },
    { coat: 'skin', chest: belly('#e4efb0'), shanks: [25, 15, 10], foot: WEB, toes: undefined }),
  tortoise: animal('A tortoise', plump(SMALL, 0.2), tortoise, { outline: '0,-60 40,-50 60,-14 64,26 44,58 0,68', snout: { length: 10 }, nose: NOSE.nostrils(6), smile: 1.3, marks: ({ on }) => spots(on('-20,-48 2,-52 -36,-38'), 4, shade(tortoise)) }, {
    coat: 'skin', voice: 'old_man', pitch: 150, chest: (body) => shape(body.at(twin('0,-412 32,-396 44,-330 40,-270 0,-240')), '#f1dc98', 3.4) + ribs('#c9a95c')(body),
    shell: (body, view) => {
      const [x, wide] = [-56 * TURN[view], view === 'front' ? 100 : 80];
      return oval(x, -136, wide, 84, '#9a6a3c', 4.4) + [[-46, -26], [-44, 26], [-8, -58], [-6, 58], [50, -22], [50, 28]].map(([dx, dy]) => shape(moved(bumpy(ring(0, 0, 20), 21, { closed: true, height: 0, spiky: true }), x + dx * (wide / 76), dy - 136), '#c0904f', 2.8)).join('');
    },
  }),
  dragon: animal('A dragon', LARGE, dragon, { ear: EAR.leaf('-6,-10! 36,-28! 26,-8! 40,2! 24,8! 28,22! -6,14!', '#f2b04a'), earAt: [60, -14], behind: horns('-10,2! -2,-28 16,-54! 18,-22 16,8!', CREAM), snout: { length: 36, width: 40, fill: light(dragon) }, nose: NOSE.nostrils(13), smile: 1.35, eye: { size: 1.04, y: -12 }, marks: ({ on }) => spots(on('0,-52 -12,-46 12,-46'), 3.6, shade(dragon)) }, {
    coat: 'scales', colors: { scales: [...tones(dragon), light(dragon)] }, voice: 'monster', thickBrows: true, chest: belly('#f7e2a0', ribs('#d9b765')),
    tail: tail((put) => ['-40,-28! -58,-46! -70,-18!', '-84,-20! -96,-52! -114,-30!', '-146,-62! -182,-64! -178,-118! -134,-90!'].map((each) => shape(put(each), '#f2b04a', 3.6)).join('') + shape(put('0,-40 -64,-18 -116,-34 -156,-82! -140,-12 -80,36 0,40'), dragon)),
    shell: (body, view) => (view === 'front' ? [-1, 1] : [-1]).map((side) => {
      const put = (list) => moved(list, side * 44, -316, side);
      return layered(put('0,0! 44,-62 104,-96! 138,-44 146,22! 118,2 98,34! 72,14 44,46!'), '#f2b04a', lines(['104,-96 106,-30 98,34', '104,-96 68,-26 44,46'].map(put), 3));
    }).join(''),
  }),
  owl: bird('An owl', { ...plump(SMALL, 0.3), head: 1.24, neck: -20 }, '#a67850', ORANGE, { outline: '0,-58 34,-56 70,-82! 70,-36 74,12 56,54 0,68', marks: eyePatches(CREAM, 31, 35, -2), eye: { y: -2, spread: 29, size: 1.5 }, bill: { fill: ORANGE, width: 12, length: 10, depth: 24, y: 18 } },
    { colors: { face: [CREAM] }, lid: 'face', voice: 'old_man', pitch: 170, chest: belly('#ecd3a8', feathered('#a67851')) }),
  duck: bird('A duck', plump(SMALL, 0.14), '#ffd95a', ORANGE, { outline: '0,-64 42,-52 62,-14 62,26 42,58 0,68', behind: () => shape('-12,-58! -22,-84! -4,-72! 4,-92! 14,-58!', '#ffd95a'), bill: { fill: ORANGE, width: 32, length: 38, depth: 22, y: 16 } }, { chest: belly('#fff0a8') }),
  penguin: bird('A penguin', { ...plump(MEDIUM, 0.24), shoulder: 236, neck: -18, head: 1.1 }, '#454b68', ORANGE, { marks: ({ on }) => patch(on(twin('0,-20! 14,-42 36,-42 54,-12 54,28 34,57 0,66')), WHITE), bill: { fill: ORANGE, width: 17, length: 26, depth: 17, y: 14 } },
    { colors: { face: [WHITE] }, lid: 'face', voice: 'boy', pitch: 230, chest: (body) => patch(body.at(twin('0,-436 30,-410 42,-340 42,-270 0,-226')), WHITE) }),
  hen: bird('A hen', plump(SMALL, 0.3), '#fbf1e0', ORANGE, { outline: '0,-62 40,-50 60,-14 62,26 44,58 0,68', behind: ({ turn }) => shape(bumpy(moved('-26,-54 -26,-82 0,-94 26,-80 26,-54', -4 * turn), 26), RED), marks: ({ on }) => both((side) => shape(on(ring(side * 7, 52, 8, 13)), RED, 3)), bill: { fill: ORANGE, width: 15, length: 22, depth: 17, y: 12 } },
    { voice: 'old_woman', lashes: true, top: 96, chest: feathered('#d9c3a0') }),
  robot: animal('A robot', { ...MEDIUM, neck: 4, widths: [1.04, 1.08, 1.1, 1], belly: 0, round: 3, collar: 0.7, arm: 0.8, hand: 1.05, foot: 1.15 }, '#8fb4d6', {
    outline: '0,-60 52,-60! 65,-55 70,-42! 70,48! 65,61 52,66! 0,66', ear: (put) => shape(put(box(-10, -20, 26, 40, 7)), GOLD), earAt: [70, 4], snout: { length: 0, mouthY: 34 }, smile: 1.2,
    marks: ({ on }) => shape(on(box(-55, -46, 110, 98, 14)), '#e4f7f2', 3.4), behind: ({ joint }) => joint('hair', [0, -60], cord('0,-58 0,-88', 3, '#7d869b') + dot([0, -96], 10, RED, 3.8)),
  }, {
    coat: 'metal', colors: { screen: ['#e4f7f2'] }, lid: 'screen', voice: 'robot', pitch: 180, shanks: [17, 16, 16], arms: tones('#aab2c2'), legs: tones('#aab2c2'), toes: undefined, egg: true,
    chest: (body) => shape(body.at(box(-30, -392, 60, 74, 8)), '#e4f7f2', 3.2) + line(body.at('-21,-368! -10,-368! -4,-381! 4,-356! 10,-368! 21,-368!'), 3, '#35aa9c')
      + body.at('-16,-336 0,-336 16,-336').map((p, i) => dot(p, 4.6, [RED, GOLD, '#5fb56b'][i], 2)).join('') + line(body.level(-284), 3),
  }),
};
