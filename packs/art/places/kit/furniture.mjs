// Furniture at full size. Seats face right.
import { books } from "./clutter.mjs";
import { star, writing } from "./fittings.mjs";
import {
  BLUE,
  CORAL,
  GLASS,
  GOLD,
  INK,
  LAMP,
  OAK,
  PINE,
  PINK,
  RED,
  SHADOW,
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
import { BED, COUNTER, DESK, SEAT, shadow, spot } from "./stage.mjs";
import { arch, at, box, boxOutline, disc, discOutline, grid, layer, line, oval, path, poly, spread, times, turned, withMirror } from "./svg.mjs";

export const chair = (colour, frame = OAK) => [
  shadow(190),
  line("M-22 -108l-3 94M68 -108l5 94M-22 -130l-12 -150", dark(frame, 0.16), 12),
  line("M-62 -108l-8 104M40 -108l5 104M-62 -120l-16 -160M-64 -56H42", frame, 13),
  path("M-92 -286q-2 -14 12 -16l46 -8q14 -1 15 12l7 84q1 12 -11 14l-48 8q-12 1 -14 -11Z", colour),
  box(2, -100, 158, 18, frame, 8),
  box(2, -110, 154, 22, colour, 11),
];

export const officeChair = (colour) => [
  shadow(200),
  line("M0 -104V-34M-72 -20L0 -38L72 -20M-50 -112q-30 0 -32 -70", SLATE, 13),
  path(
    [-72, 0, 72].map((x) => discOutline(x, -11, 12)),
    INK,
  ),
  turned(-62, -150, -7, box(-8, 0, 70, 196, dark(colour), 30), box(4, -4, 58, 186, colour, 26)),
  box(4, -98, 160, 34, colour, 16),
];

export const stool = (colour, frame = OAK) => [
  shadow(160),
  line("M-40 -108L-58 -4M40 -108L58 -4M-48 -48H48", frame, 12),
  box(0, -102, 136, 28, colour, 14),
];

export const sofa = (colour, w = 580) => {
  const cushions = w > 400 ? [-1, 1].map((way) => (way * (w - 110)) / 4) : [0];
  const each = (w - 120) / cushions.length;
  return [
    shadow(w + 50),
    line(`M${50 - w / 2} -40l-6 34M${w / 2 - 50} -40l6 34`, OAK, 16),
    box(0, -60, w - 60, 250, dark(colour, 0.07), 60),
    cushions.map((x) => box(x, -120, each - 8, 168, colour, 38)),
    box(0, -32, w - 40, 66, dark(colour, 0.12), 20),
    cushions.map((x) => box(x, -82, each, 50, pale(colour, 0.22), 22)),
    withMirror(box(w / 2 - 32, -32, 64, 172, colour, 30)),
  ];
};
export const armchair = (colour) => sofa(colour, 290);
export const cushion = (x, colour) =>
  turned(x, -176, x > 0 ? 12 : -12, path("M-48 -46Q0 -36 48 -46Q38 0 48 46Q0 38 -48 46Q-38 0 -48 -46Z", colour), disc(0, 0, 14, pale(colour, 0.6)));

export const bench = (colour = WOOD, frame = SLATE, w = 510) => [
  shadow(w + 30),
  withMirror(line(`M${w / 2 - 50} -270V-16M${w / 2 - 26} -108q-8 60 4 104`, frame, 13)),
  times(3, (i) => box(0, -166 - i * 42, w - 24, 31, colour, 11)),
  box(0, -100, w, 18, dark(colour), 8),
  box(0, -113, w, 17, pale(colour, 0.2), 8),
];
export const lowBench = (colour = PINE, w = 500) => [
  shadow(w + 20),
  withMirror(box(w / 2 - 50, 0, 20, 110, SLATE, 5)),
  box(0, -100, w, 28, colour, 10),
];

export const waitingSeats = (colour) => [
  shadow(510),
  line("M-220 -92H220M-160 -92V-6M160 -92V-6M-190 -5h60M130 -5h60", SLATE, 12),
  [-140, 140].map((x) => [box(x, -130, 180, 160, colour, 36), box(x, -98, 196, 32, pale(colour, 0.25), 15)]),
];

/** A table's top, with things on it. */
const top = (w, h, colour, things) => [
  box(0, 28 - h, w, 24, dark(colour, 0.1), 9),
  box(0, 15 - h, w, 16, pale(colour, 0.15), 8),
  at(0, 3 - h, things),
];

export const table = (w, colour, ...things) => [
  shadow(w + 20),
  withMirror(line(`M${w / 2 - 62} -200v184`, dark(colour, 0.2), 14), line(`M${w / 2 - 32} -200l8 196`, dark(colour, 0.06), 17)),
  box(0, -182, w - 50, 26, dark(colour, 0.16)),
  top(w, DESK, colour, things),
];
export const bistroTable = (w, colour, ...things) => [shadow(w * 0.8), line("M0 -205V-30M-62 -6Q0 -50 62 -6", INK, 14), top(w, DESK, colour, things)];
export const clothedTable = (w, colour, ...things) => [
  shadow(w),
  line("M0 -140V-24M-62 -6Q0 -40 62 -6", WALNUT, 18),
  path(`M${-w / 2} -214q0 -12 14 -12h${w - 28}q14 0 14 12l8 100${times(4, () => `q${-(w + 16) / 8} 20 ${-(w + 16) / 4} 0`).join("")}Z`, WHITE),
  poly(colour, -w * 0.34, -226, w * 0.34, -226, w * 0.34, -206, 0, -138, -w * 0.34, -206),
  at(0, 2 - DESK, things),
];
export const drawers = (x, y, w, h, count, colour) => [
  box(x, y, w, h, dark(colour, 0.08), 6),
  times(count, (i) => [
    box(x, y - 8 - (i * (h - 8)) / count, w - 16, (h - 8) / count - 8, colour, 5),
    box(x, y - ((i + 0.62) * (h - 8)) / count, Math.min(44, w / 3), 8, dark(colour, 0.3), 4),
  ]),
];
export const desk = (w, colour, ...things) => [
  shadow(w + 20),
  withMirror(line(`M${w / 2 - 22} -204V-5`, SLATE, 13)),
  drawers(0, -64, Math.min(150, w * 0.42), 142, 2, WHITE),
  top(w, DESK, colour, things),
];
export const lowTable = (w, colour, ...things) => [
  shadow(w),
  withMirror(line(`M${w / 2 - 44} -96l16 92`, dark(colour), 13)),
  top(w, 115, colour, things),
];

export const counter = (w, colour, worktop, ...things) => [
  shadow(w + 50),
  box(0, 0, w - 24, COUNTER - 10, colour, 6),
  path(
    spread(Math.round(w / 46), 40 - w / 2, w / 2 - 40, (x) => boxOutline(x, -44, 22, COUNTER - 100)),
    pale(colour, 0.14),
  ),
  box(0, 0, w - 24, 26, dark(colour, 0.16), 4),
  box(0, 34 - COUNTER, w - 24, 16, SHADOW),
  top(w, COUNTER, worktop, things),
];

export const cupboardDoors = (w, h, colour, handles) => {
  const count = Math.max(1, Math.round(w / 140));
  const each = w / count;
  return [
    box(0, 0, w, h, dark(colour, 0.1), 6),
    spread(count, (each - w) / 2, (w - each) / 2, (x, i) => [
      box(x, -8, each - 10, h - 16, colour, 6),
      box(x, -26, each - 46, h - 52, pale(colour, 0.14), 4),
      disc(x + (i % 2 ? -1 : 1) * (each / 2 - 17), -h * handles, 6, WHITE),
    ]),
  ];
};
export const cupboards = (w, colour, worktop, ...things) => [
  shadow(w + 30),
  box(0, 0, w - 30, 30, dark(colour, 0.25)),
  at(0, -22, cupboardDoors(w - 14, COUNTER - 40, colour, 0.78)),
  top(w, COUNTER, worktop, things),
];
export const wallCupboards = (w, colour, h = 190) => [box(-6, 10, w, h, SHADOW, 6), cupboardDoors(w, h, colour, 0.2)];

/** Shelves, with `fill(width, row)` on each, counted from the top. */
export function shelving(w, h, rows, colour, fill, back = dark(colour, 0.24)) {
  const step = (h - 36) / rows;
  return [
    shadow(w + 40),
    box(0, 0, w, h, colour, 10),
    times(rows, (row) => at(0, 4 - h + (row + 1) * step, box(0, 0, w - 32, step - 18, back, 4), fill(w - 48, row))),
  ];
}
export const bookcase = (w, h, colour = OAK) =>
  shelving(w, h, Math.round(h / 140), colour, (width, row) => books(width - (row % 2) * 50, w + h + row), dark(colour, 0.1));

export const rack = (w, h, rows, colour, fill) => [
  shadow(w + 30),
  times(rows, (row) => at(0, -36 - (row * (h - 36)) / rows, fill(w - 50, row), box(0, 20, w, 20, colour, 3))),
  withMirror(box(w / 2, 0, 18, h, SLATE, 4)),
];

/** A bed with its head on the left. */
export const bedstead = (colour, frame = WOOD) => [
  shadow(740),
  box(-338, 0, 34, 330, frame, 16),
  box(338, 0, 34, 220, frame, 16),
  box(0, -40, 660, 50, dark(frame, 0.08), 6),
  box(0, -84, 644, 58, WHITE, 22),
  turned(-240, -136, 8, box(0, 0, 150, 50, "#ffffff", 24)),
  path("M-140 -148H296q26 0 26 26V-56q-230 16 -462 0Z", colour),
  path(
    grid(5, -30, 270, 2, -120, -82, (x, y, column, row) => discOutline(x + row * 22, y, 8)),
    pale(colour, 0.5),
  ),
  box(-116, -54, 66, 98, pale(colour, 0.55), 12),
];
export const lying = (name, notes) => spot(`bed ${name}`, 0, 0, 640, BED, { facing: "right", ...notes });

export const floorLamp = (colour = GOLD) => [
  shadow(130),
  line("M0 -8V-560M-40 -6h80", OAK, 11),
  layer("lamplight", disc(0, -600, 170, clear(LAMP, 0.13)), disc(0, -600, 115, clear(LAMP, 0.18))),
  layer("glow", poly(pale(colour, 0.2), -72, -540, -42, -664, 42, -664, 72, -540), poly(pale(colour, 0.5), 4, -540, 2, -664, 24, -664, 40, -540)),
];

export const fridge = (colour = "#e3edf0") => [
  shadow(300),
  box(0, 0, 260, 640, colour, 30),
  box(112, -12, 22, 616, dark(colour, 0.06), 11),
  box(0, -410, 260, 8, dark(colour, 0.16)),
  line("M-98 -370v90M-98 -450v-70", SLATE, 12),
  turned(24, -470, 6, box(0, 0, 84, 104, WHITE, 3), disc(0, -56, 22, GOLD), disc(0, -100, 8, CORAL)),
  turned(10, -260, -7, box(0, 0, 70, 80, PINK, 3), writing(-20, -50, 40, 3, WHITE, 15), disc(0, -78, 8, TEAL)),
];

export const cooker = (...things) => [
  box(0, 0, 230, COUNTER, WHITE, 8),
  box(0, -44, 180, 140, SLATE, 14),
  box(0, -62, 144, 100, "#f3c893", 8),
  line("M-80 -204H80", STEEL, 10),
  path(
    spread(4, -72, 72, (x) => discOutline(x, -246, 11)),
    SLATE,
  ),
  box(0, 8 - COUNTER, 236, 18, INK, 6),
  at(0, -COUNTER - 10, things),
];
export const tap = () => [line("M0 0V-70q0 -30 -28 -30t-28 26", SLATE, 11), box(0, 0, 56, 12, SLATE, 5), box(-30, 8, 170, 10, STEEL, 5)];
export const waterCooler = () => [
  shadow(150),
  box(0, 0, 116, 290, WHITE, 12),
  box(0, -160, 76, 84, STEEL, 8),
  disc(-16, -222, 8, BLUE),
  disc(16, -222, 8, CORAL),
  box(0, -288, 104, 150, "#b4e0f2", 34),
  line("M-50 -340H50M-50 -384H50", GLASS, 6),
];
export const lockers = (count, colour) => [
  shadow(count * 130 + 30),
  spread(count, -(count - 1) * 64, (count - 1) * 64, (x, i) => [
    box(x, 0, 128, 600, dark(colour, 0.14), 4),
    box(x, -24, 114, 566, i % 3 === 1 ? pale(colour, 0.18) : colour, 6),
    line(
      times(3, (k) => `M${x - 30} ${-540 + k * 20}h60`),
      dark(colour, 0.2),
      6,
    ),
    box(x + 36, -280, 12, 56, WHITE, 5),
  ]),
];
export const crate = (w = 170, h = SEAT, colour = PINE) => [
  shadow(w + 30),
  box(0, 0, w, h, colour, 5),
  box(0, -16, w - 32, h - 32, dark(colour, 0.12)),
  line(`M${20 - w / 2} -20L${w / 2 - 20} ${20 - h}`, colour, 16),
];
export const barrel = (h = 230) => [
  shadow(h * 0.9),
  path(`M${-h * 0.32} 0Q${-h * 0.48} ${-h / 2} ${-h * 0.32} ${-h}H${h * 0.32}Q${h * 0.48} ${-h / 2} ${h * 0.32} 0Z`, OAK),
  line(
    [-0.14, 0.14].map((k) => `M${h * k} -4Q${h * k * 1.4} ${-h / 2} ${h * k} ${4 - h}`),
    dark(OAK),
    4,
  ),
  [0.2, 0.72].map((k) => box(0, -h * k, h * 0.77, h * 0.07, SLATE, 5)),
  oval(0, -h, h * 0.32, 9, WOOD),
];
export const ladder = (h, colour = GOLD) =>
  line([`M-62 -4L-46 ${-h}M62 -4L46 ${-h}`, spread(Math.round(h / 85), -70, 50 - h, (y) => `M-50 ${y}H50`)], colour, 13);
export const streetLamp = (colour = SLATE) => [
  shadow(110),
  layer("lamplight", disc(0, -690, 150, clear(LAMP, 0.12)), disc(0, -690, 90, clear(LAMP, 0.2))),
  box(0, 0, 44, 130, colour, 12),
  box(0, 0, 16, 650, colour),
  layer("glow", poly(LAMP, -24, -650, -40, -732, 40, -732, 24, -650)),
  poly(colour, -54, -730, 0, -776, 54, -730),
  box(0, -640, 62, 14, colour, 6),
];
export const throne = () => [
  shadow(330),
  arch(0, -60, 240, 520, GOLD),
  arch(0, -110, 184, 440, RED),
  star(0, -596, 36, GOLD),
  path(
    grid(2, -40, 40, 3, -440, -260, (x, y) => discOutline(x, y, 6)),
    GOLD,
  ),
  box(0, -30, 250, 70, dark(GOLD, 0.1), 8),
  box(0, -92, 220, 38, pale(RED, 0.15), 16),
  withMirror(box(128, 0, 40, 220, GOLD, 12), disc(128, -228, 27, pale(GOLD))),
];
