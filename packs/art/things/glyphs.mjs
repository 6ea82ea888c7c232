// Letters, figures and signs, fat enough to carry a face, and the blobs that play whatever has no shape.
import { INK, RED, ORANGE, YELLOW, GREEN, TEAL, BLUE, PURPLE, PINK, WHITE, oval, flat, line, marked, group, thing } from './pen.mjs';

const features = (x, y, r) => group('id="features"', flat(oval(x, y, r), 'none'));
const COLOURS = [RED, BLUE, YELLOW, GREEN, PURPLE, ORANGE, TEAL];

/** Each is one stroke within 100 by 150, and the point on it where the face goes. */
const STROKES = {
  letter_a: ['M0 150L42 0H58L100 150M20 112H80', 50, 26], letter_b: ['M8 0V150H55C112 150 112 72 55 72H8H50C102 72 102 0 50 0z', 46, 4],
  letter_c: ['M98 22C62 -24 0 6 0 75S62 174 98 128', 48, 8], letter_d: ['M6 0V150H38C122 150 122 0 38 0z', 42, 4],
  letter_e: ['M92 0H8V150H92M8 78H72', 48, 2], letter_f: ['M92 0H10V150M10 80H72', 48, 2], letter_g: ['M96 18C56 -22 0 8 0 75S60 170 100 134V88H62', 48, 6],
  letter_h: ['M4 0V150M96 0V150M4 75H96', 50, 72], letter_i: ['M14 0H86M50 0V150M14 150H86', 50, 6], letter_j: ['M30 0H96M72 0V108C72 164 8 162 4 116', 64, 6],
  letter_k: ['M8 0V150M92 0L14 84M42 64L96 150', 30, 66], letter_l: ['M16 0V150H94', 16, 36], letter_m: ['M-10 150V0L50 96L110 0V150', 50, 70],
  letter_n: ['M2 150V0L98 150V0', 48, 70], letter_o: [oval(50, 75, 56, 75), 50, 4], letter_p: ['M10 150V0H50C112 0 112 88 50 88H10', 46, 4],
  letter_q: [`${oval(50, 75, 56, 75)}M64 112L108 150`, 50, 4], letter_r: ['M8 150V0H48C108 0 108 84 48 84H8M52 86L96 150', 46, 4],
  letter_s: ['M90 16C50 -18 -4 8 8 44C18 76 82 70 92 106C102 150 40 164 6 132', 48, 4], letter_t: ['M-2 0H102M50 0V150', 50, 8],
  letter_u: ['M4 0V96C4 168 96 168 96 96V0', 50, 142], letter_v: ['M-2 0L44 150H56L102 0', 50, 122], letter_w: ['M-20 0L12 150L50 44L88 150L120 0', 50, 70],
  letter_x: ['M2 0L98 150M98 0L2 150', 50, 72], letter_y: ['M0 0L50 80L100 0M50 80V150', 50, 68], letter_z: ['M6 0H94L6 150H94', 54, 4],
  number_0: [oval(50, 75, 48, 75), 50, 4], number_1: ['M18 28L56 0V150M18 150H92', 54, 46], number_2: ['M6 34C12 -16 100 -12 92 48C88 80 40 108 8 150H96', 52, 4],
  number_3: ['M10 16C60 -26 136 50 46 72C142 86 70 186 6 134', 52, 4], number_4: ['M76 150V0H64L-4 108H104', 62, 28], number_5: ['M88 0H20L12 66C116 30 122 190 6 138', 52, 2],
  number_6: ['M82 6C30 -14 4 36 4 100C4 168 96 166 96 106S14 50 4 100', 44, 8], number_7: ['M4 0H96L38 150', 56, 4],
  number_8: [oval(50, 35, 40, 35) + oval(50, 110, 47, 40), 50, 70], number_9: ['M18 144C70 164 96 114 96 50C96 -18 4 -16 4 44S86 100 96 50', 50, 2],
  number_10: [`M-46 24L-18 0V150${oval(88, 75, 46, 75)}`, 88, 4],
  plus_sign: ['M-10 90H110M50 30V150', 50, 88], minus_sign: ['M-10 150H110', 50, 148], equals_sign: ['M-6 84H106M-6 150H106', 50, 82],
  comma: ['M46 62h10v16h-18v-16M66 76Q70 124 34 150', 50, 68],
};

const glyph = ([d, x, y], colour) =>
  thing([170, 160], [-34, -40], group('transform="translate(-40 -138) scale(.8)"', line(d, INK, 50), line(d, colour, 44), features(x, y, 30)));

const blob = (colour, ...markings) =>
  thing([130, 120], [-50, -34], marked('M-50 0Q-72 0 -62 -22C-54 -44 -62 -120 0 -120S54 -44 62 -22Q72 0 50 0Q36 0 26 -4Q0 4 -26 -4Q-36 0 -50 0z', colour,
    line('M-34 -86q6 -16 20 -20', WHITE, 5), ...markings), features(0, -58, 38));

export default {
  ...Object.fromEntries(Object.entries(STROKES).map(([id, stroke], i) => [id, glyph(stroke, COLOURS[i % COLOURS.length])])),
  blue_blob: blob('#7cc3ea'), green_blob: blob(GREEN), purple_blob: blob(PURPLE), pink_blob: blob(PINK), yellow_blob: blob('#e9d66b'), red_blob: blob(RED),
  lava: blob(ORANGE, flat('M-62 -20Q-40 -34 -22 -18T20 -20T62 -20Q72 0 50 0Q36 0 26 -4Q0 4 -26 -4Q-36 0 -50 0Q-70 0 -62 -20z', RED), flat(oval(24, -100, 8, 6) + oval(42, -40, 5) + oval(-44, -44, 4), YELLOW)),
};
