// The builds, tails and markings that the animals share.
import { MANNEQUIN } from './figure.mjs';
import { PAW, TOES, WEB, animalHead, beakFor, tail } from './muzzles.mjs';
import { both, bumpy, cord, layered, lines, moved, patch, ring, shade, shape, twin } from './pen.mjs';

export const PINK = '#f3a7ad';
export const CREAM = '#fff0d8';
export const ORANGE = '#f5a03a';
export const SMALL = { ...MANNEQUIN, hip: 82, ankle: 20, shoulder: 184, upperArm: 48, forearm: 44, neck: -7, widths: [0.72, 0.76, 0.84, 0.9], round: 13, belly: 4, arm: 0.86, leg: 0.9, foot: 0.9, hand: 0.82, collar: 1, head: 1.06, voice: ['critter', 320] };
export const MEDIUM = { ...SMALL, hip: 118, ankle: 24, shoulder: 248, upperArm: 60, forearm: 54, neck: -8, widths: [0.86, 0.88, 0.96, 1.02], round: 15, arm: 1.02, leg: 1.02, foot: 1.04, hand: 0.96, collar: 1.1, head: 1.2, voice: ['boy girl', 230] };
export const LARGE = { ...SMALL, hip: 150, ankle: 28, shoulder: 336, upperArm: 76, forearm: 68, neck: -13, widths: [1.24, 1.3, 1.42, 1.48], round: 24, belly: 8, arm: 1.52, leg: 1.48, foot: 1.34, hand: 1.34, collar: 1.7, head: 1.34, voice: ['man', 105] };
export const TALL = { ...LARGE, hip: 170, shoulder: 336, neck: -9, widths: [1.14, 1.14, 1.1, 1.14], round: 11, belly: 2, arm: 1.24, leg: 1.14, foot: 1.2, hand: 1.14, collar: 1.4, head: 1.3, voice: ['man', 125] };
export const plump = (build, by) => ({ ...build, widths: build.widths.map((w) => w * (1 + by * 0.6)), round: build.round + 36 * by, collar: build.collar * (1 + by) });

export const tones = (colour) => [colour, shade(colour)];
export const belly = (fill, more = () => '') => (body) => patch(body.at(twin('0,-400 26,-382 33,-330 30,-286 0,-262')), fill) + more(body);
export const ribs = (colour) => (body) => lines([-372, -342, -312, -282].map((y) => body.at([[-29, y], [0, y + 5], [29, y]])), 2.6, colour);
export const feathered = (colour) => (body) => lines([[-14, -362], [14, -362], [0, -332], [-16, -302], [16, -302]].map(([x, y]) => body.at(moved('-7,0 0,8 7,0', x, y))), 2.8, colour);
export const cheeks = (fill) => ({ from: 15, fill, line: '-48,10 -24,16 -8,12 0,4! 8,12 24,16 48,10' });
export const brush = (fur, tip) => tail((put) => {
  const outline = put('0,-12 -44,-22 -78,-62 -100,-118! -134,-72 -126,-10 -76,24 0,14');
  return layered(outline, fur, patch(put('-82,-70! -100,-118! -128,-84 -134,-48! -116,-62! -108,-46! -98,-68!'), tip));
});
export const whip = (colour, width, end = () => '') => tail((put) => cord(put('0,0 -50,14 -92,-6 -100,-48 -116,-78'), width, colour) + end(put));
export const puff = (colour, r) => tail((put) => shape(bumpy(put(ring(-20, -4, r)), r * 0.8, { closed: true }), colour));
const fan = (colour) => tail((put) => shape(put('0,-24! -40,-26 -66,-46! -60,-18! -72,-12! -44,12 0,20!'), colour));

export function animal(about, build, fur, head, more = {}) {
  const [voice, pitch] = build.voice;
  const { coat = 'fur', colors = {}, ...rest } = more;
  return {
    average: {
      about: `${about}, upright and able to dress.`, voice, pitch, build, skin: tones(fur), colors: { [coat]: tones(fur), ...colors }, top: 68,
      shanks: [26, 21, 16], foot: PAW, toes: TOES, head: animalHead({ fur, ...head }), ...rest,
    },
  };
}

const WING = ['-11,-3 -17,16 -18,36 -12,46! -8,32! -3,44 3,51! 5,33! 11,40 17,41! 16,18 11,-3'];
export const bird = (about, build, feathers, legs, head, more) => animal(about, { ...build, hip: 72, arm: build.arm * 1.3, hand: build.hand * 1.3 }, feathers, head, {
  coat: 'feathers', egg: true, shanks: [9, 8, 8], legs: tones(legs), feet: tones(legs), foot: WEB, toes: undefined, mouth: beakFor, tail: fan(shade(feathers)),
  hands: { relaxed: WING, point: ['-11,-3 -17,16 -16,32 -9,36! -5,28! 1,36! 5,46 12,60! 17,38 16,18 11,-3'] }, ...more,
});

export const SOOT = '#4c4452';
export const horns = (list, fill) => ({ turn }) => both((side) => shape(moved(list, side * 26 * (1 - 0.2 * turn) - 6 * turn, -54, side), fill, 4));
export const eyePatches = (fill, rx, ry, y = -8) => ({ on }) => both((side) => patch(on(ring(side * 28, y, rx, ry)), fill));
