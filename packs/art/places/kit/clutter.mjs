// Small things for tables and shelves.
import { writing } from "./fittings.mjs";
import { blob, flower, fronds, leaf } from "./nature.mjs";
import {
  BLUE,
  BRIGHTS,
  CORAL,
  CREAM,
  GLASS,
  GOLD,
  INK,
  LAMP,
  LEAF,
  LILAC,
  LIME,
  MINT,
  OAK,
  ORANGE,
  PINE,
  PINK,
  RED,
  SAGE,
  SAND,
  SLATE,
  STEEL,
  TEAL,
  WALNUT,
  WHITE,
  WOOD,
  clear,
  dark,
  pale,
} from "./palette.mjs";
import { nearby, shadow } from "./stage.mjs";
import { arch, at, box, boxOutline, cycle, dice, disc, discOutline, layer, line, oval, path, poly, sized, spread, times, turned } from "./svg.mjs";

export function books(width, seed) {
  const roll = dice(seed);
  const spines = [];
  for (let x = -width / 2, w = 26; x + w <= width / 2; x += w + 2, w = Math.round(roll(20, 36)))
    spines.push([x + w / 2, w, Math.round(roll(68, 100)), Math.floor(roll(0, 6))]);
  const ofColour = (colour, k) =>
    spines.some((spine) => spine[3] === k) &&
    path(
      spines.filter((spine) => spine[3] === k).map(([x, w, h]) => boxOutline(x, 0, w, h)),
      colour,
    );
  return [
    [CORAL, TEAL, GOLD, LILAC, SAGE, CREAM].map(ofColour),
    path(
      spines.map(([x, w, h]) => boxOutline(x, 20 - h, w - 10, 6)),
      clear(WHITE, 0.6),
    ),
  ];
}

/** A row of things, each from `make(colour, i)`. */
export const row = (width, gap, make, seed = 0) =>
  spread(Math.max(1, Math.floor(width / gap)), (gap - width) / 2, (width - gap) / 2, (x, i) => at(x, 0, make(cycle(BRIGHTS, i + seed), i)));

export const pile = (count = 3) =>
  times(count, (i) => [box((i % 2) * 8, -i * 19, 104 - i * 8, 19, BRIGHTS[i + 1], 4), box((i % 2) * 8 + 6, -i * 19 - 5, 86 - i * 8, 9, WHITE)]);
export const papers = () => [box(0, 0, 92, 9, WHITE, 2), box(5, -10, 92, 8, "#ffffff", 2)];
export const mug = (colour = CORAL) => [line("M16 -32q20 0 18 12t-18 10", colour, 6), box(0, 0, 38, 42, colour, 8)];
export const jar = (colour) => [box(0, 0, 52, 68, GLASS, 12), box(0, -4, 44, 44, colour, 9), box(0, -64, 44, 14, OAK, 4)];
export const bottle = (colour) => [path("M-17 0V-56q0 -12 10 -20V-102h14V-76q10 8 10 20V0Z", colour), box(0, -16, 34, 26, CREAM)];
export const packet = (colour) => [box(0, 0, 56, 84, colour, 4), disc(0, -46, 16, WHITE)];
export const tin = (colour) => [box(0, 0, 44, 56, STEEL, 5), box(0, -9, 44, 38, colour)];
export const binder = (colour) => [box(0, 0, 34, 96, colour, 3), box(0, -48, 20, 34, WHITE, 2), disc(0, -22, 6, WHITE)];
export const dish = (colour) => [disc(0, -40, 40, WHITE), disc(0, -40, 29, pale(colour)), disc(0, -40, 22, WHITE)];
export const loaf = () => [path("M-44 0Q-52 -46 0 -46Q52 -46 44 0Z", "#e3ab6b"), line("M-22 -34l8 14M-2 -38l8 14M18 -36l8 14", SAND, 5)];
export const cupcake = (colour) => [poly(PINE, -16, 0, -22, -26, 22, -26, 16, 0), arch(0, -24, 48, 30, pale(colour)), disc(0, -57, 6, RED)];
export const carton = (w, h, colour = "#dfb685") => [
  box(0, 0, w, h, colour, 4),
  box(0, h * -0.68, w * 0.16, h * 0.32, pale(colour, 0.4)),
  box(w * 0.26, -h * 0.14, w * 0.26, h * 0.2, WHITE, 2),
];
export const heap = (w, colour, r = 17) => [
  path(
    spread(Math.round(w / r / 2) - 1, 2 * r - w / 2, w / 2 - 2 * r, (x) => discOutline(x, -r * 1.7, r)),
    pale(colour, 0.15),
  ),
  path(
    spread(Math.round(w / r / 2), r - w / 2, w / 2 - r, (x) => discOutline(x, -r * 0.5, r)),
    colour,
  ),
];
export const fruitBowl = () => [at(0, -26, heap(96, ORANGE, 15)), path("M-58 -30H58Q50 0 22 0H-22Q-50 0 -58 -30Z", TEAL)];
export const produce = (w, colour) => [
  at(0, -52, heap(w - 10, colour)),
  box(0, 0, w, 54, PINE, 4),
  box(0, -24, w, 5, WOOD),
  box(0, -12, 36, 28, WHITE, 3),
];
export const saucepan = (colour = CORAL) => [
  line("M-58 -48H58", INK, 8),
  box(0, 0, 92, 62, colour, 12),
  path("M-48 -62Q0 -88 48 -62Z", dark(colour)),
  disc(0, -80, 7, INK),
];
export const kettle = (colour = TEAL) => [
  line("M-24 -60Q0 -110 24 -60", INK, 7),
  line("M-30 -26L-58 -56", colour, 12),
  path("M-42 0Q-46 -68 0 -68Q46 -68 42 0Z", colour),
];
export const steam = () => layer("ambient bob", line("M-12 0q-12 -16 0 -32t0 -32M14 -8q-12 -16 0 -32t0 -32", clear("#ffffff", 0.7), 6));
export const candle = () => [
  box(0, 0, 34, 8, GOLD, 4),
  box(0, -6, 14, 56, WHITE, 3),
  layer("lamplight", disc(0, -76, 44, clear(LAMP, 0.25))),
  layer("glow", path("M0 -62q-16 -10 0 -32q16 22 0 32Z", "#fbc765")),
];
export const goblet = (colour = GLASS) => [path("M-17 -66H17Q17 -34 3 -30V-6H14V0H-14V-6H-3V-30Q-17 -34 -17 -66Z", colour)];
export const vase = (colour = BLUE) => [
  turned(0, -40, -16, flower(PINK, 62)),
  turned(0, -40, 14, flower(WHITE, 76)),
  path("M-16 0Q-34 -30 -12 -58H12Q34 -30 16 0Z", colour),
];
export const trophy = () => [line("M-24 -84q-26 4 -4 30M24 -84q26 4 4 30", GOLD, 6), sized(0, -12, 1.3, goblet(GOLD)), box(0, 0, 52, 16, WALNUT, 3)];
export const globe = () => [
  line("M-26 -3H26M0 -3V-22M-34 -32A52 52 0 0 0 36 -110", OAK, 7),
  disc(0, -72, 42, "#a5d2e6"),
  path("M-30 -94q22 -14 26 6q-12 10 -6 30q-22 -4 -20 -36ZM10 -78q20 -16 26 4q-4 26 -18 28Z", LIME),
];
export const laptop = () => [poly(SLATE, -14, -6, 4, -88, 92, -94, 76, -6), disc(42, -50, 9, STEEL), box(4, 0, 148, 9, STEEL, 4)];
export const monitor = (colour = TEAL) => [
  line("M0 -40V-4M-32 -3H32", SLATE, 10),
  box(0, -34, 176, 116, INK, 10),
  layer("glow", box(0, -44, 158, 97, "#e3f2f8", 3), box(-50, -54, 38, 76, pale(colour), 3), writing(-16, -120, 78, 4, pale(SLATE, 0.4), 18)),
];
export const deskLamp = (colour = CORAL) => [
  line("M-24 -3H24M0 -3L22 -76L-18 -128", SLATE, 7),
  layer("lamplight", disc(-44, -96, 70, clear(LAMP, 0.25))),
  turned(-24, -130, 35, arch(0, 40, 66, 48, colour)),
];
export const tableLamp = (colour = GOLD) => [
  oval(0, -28, 24, 28, TEAL),
  layer("lamplight", disc(0, -92, 120, clear(LAMP, 0.2))),
  layer("glow", poly(pale(colour, 0.25), -50, -56, -30, -128, 30, -128, 50, -56)),
];
export const till = () => [
  box(0, 0, 120, 34, SLATE, 6),
  line("M0 -30V-60", SLATE, 12),
  turned(0, -52, -8, box(0, 0, 96, 66, INK, 8), layer("glow", box(0, -8, 80, 50, MINT, 3))),
];
export const bell = () => [arch(0, -7, 46, 25, GOLD), box(0, 0, 58, 8, INK, 3), disc(0, -36, 5, GOLD)];
export const flask = (colour) => [
  path("M-9 -92H9V-58L36 -10Q40 0 28 0H-28Q-40 0 -36 -10L-9 -58Z", "#eaf6f8"),
  path("M-21 -36H21L34 -10Q37 -3 28 -3H-28Q-37 -3 -34 -10Z", colour),
  box(0, -88, 28, 8, STEEL, 4),
];
export const retort = (colour) => [box(0, -56, 18, 48, "#eaf6f8", 3), disc(0, -34, 34, "#eaf6f8"), path("M-30 -36A30 30 0 1 0 30 -36Z", colour)];
export const testTubes = () => [
  spread(4, -36, 36, (x, i) => [box(x, -4, 15, 78, "#eaf6f8", 7), box(x, -6, 11, 34 + (i % 2) * 20, BRIGHTS[i], 5)]),
  line("M-52 -3V-42H52V-3Z", WOOD, 7),
];
export const microscope = () => [
  line("M8 -10Q66 -50 12 -104", SLATE, 15),
  turned(-6, -70, 22, box(0, 0, 26, 84, WHITE, 5), box(0, -80, 18, 20, INK, 3)),
  box(-6, -38, 62, 8, INK, 3),
  box(4, 0, 92, 15, SLATE, 6),
];
export const teddy = () => [
  path(
    [
      discOutline(-22, -98, 12),
      discOutline(22, -98, 12),
      discOutline(0, -76, 29),
      discOutline(0, -30, 30),
      discOutline(-30, -11, 13),
      discOutline(30, -11, 13),
    ],
    PINE,
  ),
  oval(0, -68, 12, 9, CREAM),
  oval(0, -28, 16, 18, CREAM),
  path([discOutline(-11, -82, 3), discOutline(11, -82, 3), discOutline(0, -71, 4)], INK),
];
export const suitcase = (colour) => [
  shadow(150),
  line("M-24 -170v-70h48v70", SLATE, 7),
  box(0, -10, 124, 176, colour, 18),
  line("M-30 -40v-116M0 -40v-116M30 -40v-116", dark(colour, 0.09), 6),
  path([discOutline(-38, -8, 9), discOutline(38, -8, 9)], INK),
];
export const cone = () => [
  poly(ORANGE, -40, -8, -9, -130, 9, -130, 40, -8),
  poly(WHITE, -28, -54, -20, -86, 20, -86, 28, -54),
  box(0, 0, 110, 13, dark(ORANGE), 5),
];
export const ball = (r, colour) => [
  disc(0, -r, r, colour),
  line(`M${-r * 0.9} ${-r * 1.3}Q0 ${-r * 0.6} ${r * 0.9} ${-r * 1.3}`, pale(colour, 0.6), r / 6),
];

const pot = (w, colour) => [
  path(`M${-w / 2} ${-w * 0.85}H${w / 2}L${w * 0.38} -8q-2 8 -10 8H${10 - w * 0.38}q-8 0 -10 -8Z`, colour),
  box(0, -w * 0.72, w * 1.12, w * 0.2, pale(colour, 0.2), 5),
];
export const seedling = (colour = CORAL) => [at(0, -36, fronds(70, LEAF, 5, 50, 0.24)), pot(48, colour)];
export const rubberPlant = (colour = CORAL) => [
  shadow(150),
  line("M0 -80V-270M0 -120L-44 -200M0 -140L48 -220", LEAF, 7),
  [
    [0, -260, 4, 140],
    [-40, -195, -42, 130],
    [44, -215, 40, 135],
    [-4, -125, -68, 125],
    [4, -110, 70, 120],
  ].map((each, i) => leaf(...each, i % 2 ? "#8cc494" : LEAF, 0.4)),
  pot(104, colour),
];
export const palmPlant = (colour = WHITE) => [shadow(150), at(0, -86, fronds(330, LEAF, 7, 36, 0.11)), pot(112, colour)];
export const trailingPlant = (colour = WHITE) => [
  blob(0, -62, 44, 20, LEAF),
  pot(62, colour),
  [-34, 36].map((x, k) => times(4 + k * 2, (i) => leaf(x + Math.sin(i) * 5, -52 + i * 25, i % 2 ? 130 : -130, 32, i % 2 ? LEAF : "#8cc494", 0.42))),
];
export const hangingPlant = (drop, colour) => layer("ambient swing", line(`M0 ${-drop}V-150L-30 -50M0 -150L30 -50`, OAK, 3), trailingPlant(colour));

/** The leaves of house plants, in front of the cast. */
export const greenery = () => [-930, 930].map((x) => nearby(x, fronds(250, "#66a67f", 5, 50, 0.3)));
