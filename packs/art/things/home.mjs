import {
  INK, RED, DARK_RED, PINK, ORANGE, YELLOW, GREEN, DARK_GREEN, TEAL, BLUE, DARK_BLUE, SKY, PURPLE, WHITE,
  PAPER, CARD, DARK_CARD, WOOD, DARK_WOOD, GREY, SLATE, NIGHT, box, oval, times, solid, flat, ink, line,
  marked, thing,
} from './pen.mjs';

const shaft = (from, to, y) => solid(box(from, y - 7, to - from, 14, 7), WOOD);

export default {
  towel: thing([84, 130], [0, -122], solid('M-30 -130H42V-18H-30z', DARK_BLUE), marked('M-42 -120Q-42 -130 -30 -130H32V0H-42z', BLUE, line('M-40 -18H30M-40 -31H30', WHITE, 5))),
  pillow: thing([170, 100], [-74, -22], marked('M-85 -100Q0 -86 85 -100Q72 -50 85 0Q0 -6 -85 0Q-72 -50 -85 -100z', SKY, line('M-66 -82l14 10M66 -82l-14 10M-66 -18l14 -10M66 -18l-14 -10', BLUE))),
  blanket: thing([160, 78], [-70, -20], solid(box(-80, -30, 160, 30, 14), DARK_RED), marked(box(-80, -78, 160, 54, 20), RED, line('M-44 -76v50M0 -76v50M44 -76v50M-78 -51H78', YELLOW, 5))),
  desk_lamp: thing([130, 180], [-40, -76],
    solid('M-24 -10L-52 -92L0 -158L8 -151L-40 -90L-13 -14z', GREY), solid(oval(-46, -91, 8), SLATE), solid('M-60 0Q-60 -18 -20 -18T20 0z', TEAL), solid(oval(38, -122, 14), YELLOW), solid('M8 -108Q-6 -138 0 -152Q-10 -176 10 -180Q22 -180 26 -168Q48 -166 68 -144z', TEAL)),
  vase: thing([90, 190], [-26, -36],
    line('M0 -90V-160M-4 -90L-24 -140M4 -90L26 -134', DARK_GREEN, 5), solid(oval(0, -170, 18), RED), solid(oval(-28, -142, 15), YELLOW), solid(oval(29, -138, 15), PINK), flat(oval(0, -170, 6) + oval(-28, -142, 5) + oval(29, -138, 5), DARK_WOOD),
    marked('M-18 -98H18Q8 -80 22 -64C42 -40 30 -12 18 0H-18C-30 -12 -42 -40 -22 -64Q-8 -80 -18 -98z', BLUE, line('M-28 -40Q0 -28 28 -40', WHITE, 5))),
  comb: thing([92, 32], [-36, -26], ink(times(9, (i) => `M${-40 + 10 * i} -20V-2`)), solid(box(-46, -32, 92, 14, 6), PURPLE)),
  mop: thing([420, 80], [-90, -40], shaft(-210, 120, -40), marked('M120 -56Q170 -86 206 -76L196 -60L210 -48L198 -38L210 -24L194 -16L202 0Q160 2 120 -24z', PAPER, line('M140 -52L186 -62M140 -40H190M140 -28L184 -16', GREY)), solid(box(106, -58, 22, 36, 5), BLUE)),
  shovel: thing([360, 76], [-80, -38], solid('M-140 -38L-156 -62H-180V-14H-156zM-154 -38L-162 -52H-170V-24H-162z', RED), shaft(-146, 100, -38), marked('M84 -76H130Q166 -70 180 -38Q166 -6 130 0H84z', GREY, line('M88 -38H136', SLATE, 5))),
  rake: thing([420, 110], [-90, -55], shaft(-210, 170, -55), solid(times(6, (i) => box(172, -108 + 19.5 * i, 38, 9, 4)), GREY), solid(box(162, -110, 16, 110, 6), SLATE)),
  watering_can: thing([190, 118], [-76, -76],
    solid('M-44 -92C-104 -110 -98 -22 -48 -22zM-44 -80C-86 -92 -84 -38 -48 -36z', DARK_GREEN), solid('M30 -42L72 -92L80 -85L34 -14z', DARK_GREEN), solid('M66 -90L74 -116L98 -92L76 -80z', YELLOW),
    marked('M-46 -98H30L38 0H-54z', GREEN, line('M-47 -78H31M-52 -20H36', DARK_GREEN, 4))),
  wheelbarrow: thing([380, 190], [-180, -150],
    solid('M-86 -90H-72L-88 0H-102z', SLATE), solid('M-190 -160L-184 -170L134 -54L128 -40z', WOOD), solid('M-100 -176H176L96 -70H-56z', GREEN), solid(box(-110, -188, 296, 18, 8), DARK_GREEN), solid(oval(128, -46, 46), NIGHT), solid(oval(128, -46, 20), YELLOW)),
  rope: thing([110, 120], [0, -110],
    solid('M18 -30Q50 -26 56 -4L44 0Q38 -16 14 -16z', CARD), solid(oval(-8, -62, 44, 56) + oval(-8, -62, 32, 44), DARK_CARD), solid(oval(4, -60, 42, 58) + oval(4, -60, 29, 45), CARD),
    line('M-36 -66l9 6M-31 -92l9 8M-30 -36l9 3M35 -70l9 6M34 -40l8 6M24 -100l10 2M2 -13l5 8', DARK_WOOD, 2.5), solid(box(-14, -122, 28, 24, 6), DARK_CARD)),
  traffic_cone: thing([120, 170], [0, -156], marked('M-10 -170H10L44 -14H-44z', ORANGE, flat('M-20 -124H20L26 -98H-26zM-31 -72H31L37 -46H-37z', WHITE)), solid(box(-60, -16, 120, 16, 4), NIGHT)),
  whistle: thing([64, 40], [16, -14], solid(oval(26, -33, 7) + oval(26, -33, 2), GREY), solid('M-32 -36H8A18 18 0 1 1 -9 -22H-32z', YELLOW), flat(box(-10, -35, 9, 6) + oval(9, -18, 5), INK)),
  binoculars: thing([92, 76], [-36, -34], solid(box(-14, -54, 28, 16, 3), GREY), ...[-25, 25].map((x) => solid(box(x - 11, -76, 22, 16, 3), NIGHT) + solid(`M${x - 15} -64h30l6 42h-42z`, SLATE) + solid(oval(x, -21, 21), NIGHT) + flat(oval(x, -21, 13), SKY))),
  cane: thing([70, 260], [4, -252], solid('M-30 -216C-36 -276 38 -276 34 -216V0H20V-216C22 -256 -20 -256 -16 -216Q-23 -208 -30 -216z', WOOD), solid(box(18, -16, 18, 16, 4), NIGHT)),
  baseball_bat: thing([250, 36], [-96, -18], marked('M-116 -24Q-40 -24 20 -33L108 -36Q126 -34 126 -18T108 0L20 -3Q-40 -12 -116 -12z', CARD, line('M-100 -23v10M-88 -23v10M-76 -24v12', RED, 5)), solid(oval(-119, -18, 6, 12), CARD)),
};
