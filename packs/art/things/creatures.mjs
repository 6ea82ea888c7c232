// Creatures that have no legs to stand on the figure's rig. As actors they get the face that moves.
import {
  INK, RED, DARK_RED, PINK, ORANGE, YELLOW, GOLD, GREEN, BLUE, DARK_BLUE, SKY, PURPLE, WHITE, PAPER, CARD,
  DARK_WOOD, STEEL, SLATE, NIGHT, box, oval, times, solid, flat, ink, line, marked, group, detail, thing,
} from './pen.mjs';

/** Where the face goes, and the still one that a prop has there. */
const features = (x, y, r) =>
  group('id="features"', flat(oval(x, y, r), 'none'))
  + detail(flat(oval(x - r * 0.32, y - r * 0.15, r * 0.11, r * 0.15) + oval(x + r * 0.32, y - r * 0.15, r * 0.11, r * 0.15), INK), line(`M${x - r / 4} ${y + r / 4}q${r / 4} ${r / 4} ${r / 2} 0`, INK));
const creature = (size, [x, y, r], ...parts) => thing(size, [x - r * 0.8, y + r * 0.4], ...parts, features(x, y, r));
const mirrored = (...parts) => parts.join('') + group('transform="scale(-1 1)"', ...parts);
const limbs = (d, colour, width) => line(d, INK, width + 4.6) + line(d, colour, width);
const feelers = (x, y) => ink(`M${x - 10} ${y}q-2 -16 -12 -22M${x + 10} ${y}q2 -16 12 -22`) + solid(oval(x - 22, y - 23, 4) + oval(x + 22, y - 23, 4), YELLOW);
const planet = (fill, ...markings) => thing([200, 200], [-90, -60], marked(oval(0, -100, 100), fill, ...markings));

export default {
  fish: creature([160, 112], [28, -54, 36],
    solid('M-36 -54L-78 -90Q-66 -54 -78 -18z', RED), solid('M-14 -88Q4 -122 44 -94z', RED), solid('M-4 -18L-2 0L26 -14z', RED),
    marked('M-50 -54C-20 -110 80 -112 80 -54S-20 2 -50 -54z', ORANGE, line('M-14 -82q-12 28 0 56M-29 -70q-6 16 0 32', PAPER, 5))),
  whale: creature([560, 400], [130, -170, 104],
    line('M110 -300V-350M110 -340q-10 -56 -56 -34M110 -340q10 -56 56 -34', '#8fd4f2', 16), solid('M-200 -220Q-290 -230 -280 -320Q-230 -310 -214 -280Q-190 -316 -140 -318Q-140 -240 -200 -220z', DARK_BLUE),
    marked('M-222 -250Q-160 -150 -90 -200C-20 -340 280 -340 280 -140Q280 0 90 0C-150 0 -250 -90 -222 -250z', BLUE, flat('M-110 -34Q80 -84 262 -68Q220 0 90 0Q-30 0 -110 -34z', SKY)), solid('M-20 -100Q-80 -90 -96 -20Q-10 -20 20 -86', DARK_BLUE)),
  shark: creature([460, 300], [110, -122, 76],
    solid('M-130 -130L-226 -230Q-190 -130 -226 -40L-130 -96z', '#7f95b3'), solid('M-50 -190Q-30 -270 -54 -300Q30 -280 64 -206z', '#7f95b3'),
    marked('M-170 -114C-60 -240 170 -250 230 -140C210 0 -40 10 -170 -114z', '#9db1cc', flat('M-100 -64Q60 -70 196 -72C130 -10 -10 -14 -100 -64z', WHITE), line('M-10 -150q-10 24 0 48M-34 -146q-8 20 0 40', SLATE, 5)), solid('M-6 -70L-56 0Q20 -10 44 -60', '#7f95b3')),
  dolphin: creature([420, 290], [84, -176, 66],
    solid('M-150 -70Q-210 -70 -210 -14Q-170 -30 -150 -24Q-130 -6 -96 0Q-96 -56 -150 -70z', DARK_BLUE), solid('M-50 -226Q-50 -270 -84 -290Q-10 -296 24 -250z', DARK_BLUE),
    marked('M-164 -56C-170 -290 120 -300 162 -176Q214 -170 208 -142Q190 -116 130 -112Q40 -84 -40 -112Q-100 -110 -128 -52z', '#7cc3ea', flat('M-40 -112Q60 -126 130 -112Q40 -84 -40 -112z', WHITE)), solid('M0 -130Q-30 -100 -26 -56Q24 -70 40 -114', DARK_BLUE)),
  octopus: creature([220, 190], [0, -114, 52],
    mirrored(limbs('M40 -80Q70 -50 88 -66T96 -100', '#b58ae0', 16), limbs('M30 -64Q50 -10 82 -14T100 -36', PURPLE, 18), limbs('M14 -60Q14 -12 36 -12', '#b58ae0', 18)),
    marked('M-46 -62C-90 -120 -60 -190 0 -190S90 -120 46 -62Q0 -44 -46 -62z', '#b58ae0', flat(oval(-22, -170, 6) + oval(-38, -156, 4) + oval(26, -172, 5), PINK))),
  jellyfish: creature([130, 160], [0, -112, 40],
    limbs(times(4, (i) => `M${-39 + i * 26} -76q-12 18 0 34t0 34`), PURPLE, 6), solid('M-62 -76C-70 -188 70 -188 62 -76q-15 16 -31 0q-15 16 -31 0q-15 16 -31 0q-15 16 -31 0z', PINK)),
  crab: creature([200, 130], [0, -54, 38],
    mirrored(limbs('M40 -34L66 -26L72 -5M30 -24L48 -16L50 -5M48 -56Q78 -60 78 -86', DARK_RED, 6), solid('M78 -82C44 -92 56 -128 70 -130L78 -106L90 -128C106 -116 104 -88 78 -82z', RED)), solid(oval(0, -54, 58, 42), RED)),
  starfish: creature([150, 144], [0, -68, 32],
    marked('M-10 -136Q0 -152 10 -136L26 -100L64 -96Q82 -92 68 -78L40 -52L48 -12Q48 4 34 -2L0 -22L-34 -2Q-48 4 -48 -12L-40 -52L-68 -78Q-82 -92 -64 -96L-26 -100z', '#f98f7a', flat(oval(0, -122, 3) + oval(54, -86, 3) + oval(-54, -86, 3) + oval(34, -20, 3) + oval(-34, -20, 3), PAPER))),
  snail: creature([170, 140], [48, -76, 32],
    feelers(48, -106), solid('M-84 0Q-60 -24 14 -34V-76a35 35 0 0 1 70 0Q84 0 40 0z', '#f3dc9c'), marked(oval(-28, -62, 46), ORANGE, line('M-26 -60a7 7 0 0 1 -13 0a17 17 0 0 1 33 0a26 26 0 0 1 -52 0Q-58 -100 -14 -104', DARK_WOOD, 3.5))),
  snake: creature([190, 190], [36, -148, 36],
    limbs('M-50 -16Q-84 -16 -88 -50', GREEN, 12), solid(box(-66, -36, 144, 36, 18), GREEN), solid(box(-46, -64, 108, 34, 17), GREEN), solid('M-10 -58Q-16 -100 10 -130L44 -120Q22 -92 30 -58', GREEN),
    flat(times(4, (i) => oval(-40 + i * 30, -17, 7, 5)) + oval(-22, -46, 7, 5) + oval(40, -46, 7, 5) + oval(10, -84, 6), YELLOW), solid(oval(36, -148, 50, 40), GREEN)),
  worm: creature([140, 140], [34, -106, 28],
    marked('M-70 -12Q-70 -54 -34 -54Q-10 -54 -4 -32Q6 -30 2 -104a32 34 0 0 1 64 0C66 -30 44 0 4 0Q-22 0 -32 -24Q-42 -26 -44 -10Q-58 8 -70 -12z', '#f7a9ad', line('M4 -62q26 10 56 0M4 -44q20 14 48 12M-14 -44l-16 20', '#e0808c'))),
  caterpillar: creature([190, 140], [54, -78, 34],
    ink(times(4, (i) => `M${-72 + i * 30} -12v10h6`)), times(4, (i) => solid(oval(-72 + i * 30, -30 - (i % 2) * 7, 21 + i), i % 2 ? GREEN : '#a5d96b')), feelers(54, -112), solid(oval(54, -78, 39), '#a5d96b')),
  butterfly: creature([190, 160], [0, -100, 33],
    mirrored(solid('M8 -56Q90 -70 76 -18Q50 14 8 -40z', PURPLE), solid('M8 -64Q40 -160 84 -142Q116 -80 8 -52z', ORANGE), flat(oval(66, -110, 12) + oval(54, -32, 8), PAPER)),
    solid(oval(0, -40, 15, 40), SLATE), feelers(0, -132), solid(oval(0, -100, 37), '#fbe3a6')),
  lady_beetle: creature([160, 120], [42, -52, 32],
    ink('M-56 -18l-6 16M-26 -16v14M4 -16l4 14'), marked('M-78 -18C-86 -130 44 -130 36 -18z', RED, flat(oval(-50, -44, 9) + oval(-28, -78, 10) + oval(-14, -40, 9) + oval(6, -80, 6), INK)), feelers(42, -86), solid(oval(42, -52, 37), '#fbe3c6')),
  spider: creature([190, 120], [0, -66, 38],
    mirrored(limbs('M30 -84Q70 -130 90 -66M36 -70Q76 -96 88 -30M36 -56Q70 -66 74 -5M28 -42Q52 -44 52 -5', SLATE, 4)), solid(oval(0, -66, 46, 44), '#9a8fc4')),
  bat: creature([240, 140], [0, -70, 36],
    mirrored(solid('M30 -70Q60 -130 120 -104Q106 -80 112 -44Q90 -60 78 -34Q60 -50 30 -36z', SLATE), solid('M10 -104L36 -140L40 -86z', '#9a8fc4'), ink('M12 -20v18h8')), solid(oval(0, -64, 43, 48), '#9a8fc4')),
  ghost: creature([280, 400], [0, -260, 96],
    marked('M-120 -270C-120 -444 120 -444 120 -270Q120 -120 140 -20Q104 14 76 -26Q44 18 6 -24Q-30 18 -66 -26Q-104 14 -140 -20Q-120 -120 -120 -270z', '#fbfbff', line('M-80 -130q-2 40 -10 66M84 -120q2 30 8 54', STEEL, 6))),
  snowman: creature([270, 520], [0, -344, 74],
    marked(oval(0, -140, 134, 140), WHITE, flat(oval(0, -190, 10) + oval(0, -140, 10) + oval(0, -90, 10), NIGHT)), solid('M30 -256h44l14 96h-46z', RED), solid(box(-84, -280, 168, 38, 18), RED), solid(oval(0, -346, 86, 82), WHITE),
    solid(box(-52, -520, 104, 96, 8), NIGHT), flat(box(-50, -456, 100, 18), RED), solid(box(-86, -434, 172, 18, 8), NIGHT), detail(solid('M-4 -350L44 -340L-4 -332z', ORANGE))),
  wind: creature([400, 300], [60, -160, 96],
    limbs('M-40 -220H-140a32 32 0 1 1 30 -44M-40 -150H-190M-30 -84H-130a34 34 0 1 0 32 46', SKY, 14),
    solid('M-30 -230Q-10 -310 70 -286Q150 -310 172 -230Q222 -170 180 -106Q160 -24 76 -36Q-10 -14 -36 -90Q-90 -160 -30 -230z', SKY)),
  blood_cell: thing([150, 124], [-66, -40], solid(oval(0, -62, 75, 62), '#ee6a62'), line(oval(0, -62, 58, 46), '#f9928a', 4), detail(flat(oval(0, -62, 36, 26), DARK_RED))),
  white_cell: thing([150, 150], [-66, -44],
    solid(`M72 -75${times(12, (i) => `A20 20 0 0 1 ${(72 * Math.cos(((i + 1) * Math.PI) / 6)).toFixed(1)} ${(72 * Math.sin(((i + 1) * Math.PI) / 6) - 75).toFixed(1)}`)}z`, '#fbf8ff'), detail(flat(oval(-14, -80, 24) + oval(28, -60, 16), '#cdbcf0'))),
  atom: thing([190, 190], [-80, -90],
    [0, 60, 120].map((degrees) => group(`transform="rotate(${degrees} 0 -95)"`, limbs(oval(0, -95, 90, 38), SKY, 3), solid(oval(degrees === 60 ? -90 : 90, -95, 9), BLUE))).join(''), solid(oval(0, -95, 48), ORANGE)),
  gingerbread_man: creature([220, 300], [0, -228, 58],
    marked('M-34 -168A68 68 0 1 1 34 -168L86 -170A24 24 0 0 1 90 -122L48 -112L76 -34A26 26 0 0 1 28 -14L0 -62L-28 -14A26 26 0 0 1 -76 -34L-48 -112L-90 -122A24 24 0 0 1 -86 -170z', CARD,
      line('M80 -162l6 10l-6 10l6 10M-80 -162l-6 10l6 10l-6 10M30 -36l12 2l6 -12l14 2M-30 -36l-12 2l-6 -12l-14 2', WHITE, 4), flat(oval(0, -140, 8), RED), flat(oval(0, -108, 8), GREEN))),
  circle: thing([150, 150], [-66, -44], solid(oval(0, -75, 75), RED)),
  square: thing([140, 140], [-64, -30], solid(box(-70, -140, 140, 140, 5), BLUE)),
  rectangle: thing([190, 120], [-88, -30], solid(box(-95, -120, 190, 120, 5), GREEN)),
  triangle: thing([190, 164], [-70, -20], solid('M0 -164L95 0H-95z', YELLOW)),
  hexagon: thing([160, 138], [-60, -30], solid('M-40 -138H40L80 -69L40 0H-40L-80 -69z', PURPLE)),
  mars: planet('#ee8560', flat(oval(-58, -140, 14, 10) + oval(60, -56, 16, 11) + oval(-34, -30, 11, 7) + oval(46, -160, 9, 6), '#d4654a'), flat('M-40 -191Q0 -172 40 -191Q0 -208 -40 -191z', PAPER)),
  jupiter: planet('#f3d3a0', line('M-66 -166H66M-88 -56H88M-52 -24H52', '#d9915c', 14), flat(oval(56, -44, 18, 11), DARK_RED)),
  neptune: planet('#6fa8f0', line('M-60 -166H30M-20 -30H56M-84 -64h30', SKY, 7)),
  venus: planet('#f7cf7a', line('M-60 -164q30 -14 60 0t50 0M-66 -42q30 -14 60 0t64 0', GOLD, 7)),
};
