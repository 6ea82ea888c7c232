// Larger pieces that several places share.
import { candle } from "./clutter.mjs";
import { blob, foliage, ridge } from "./nature.mjs";
import { BRIGHTS, GLASS, GOLD, INK, LAMP, OAK, ORANGE, RED, SLATE, STEEL, WALNUT, WHITE, WOOD, clear, dark, pale } from "./palette.mjs";
import { BOTTOM, TOP, band } from "./shell.mjs";
import { shadow } from "./stage.mjs";
import { at, box, cycle, disc, discOutline, layer, line, oval, path, poly, scatter, spread, times, turned, withMirror } from "./svg.mjs";

export const giraffe = () => [
  line("M-80 -250V0M-50 -250V0M50 -250V0M80 -250V0", "#ecc788", 20),
  oval(0, -280, 112, 62, "#f3d296"),
  line("M-70 -300L-140 -600", "#f3d296", 50),
  line("M-146 -630l-4 -44M-124 -630l6 -44M108 -290q26 40 20 100", OAK, 8),
  turned(-164, -610, -14, oval(0, 0, 60, 30, "#f3d296"), disc(0, -8, 5, INK)),
  path(
    [
      [-40, -290, 19],
      [20, -270, 22],
      [68, -296, 15],
      [-88, -380, 14],
      [-106, -452, 13],
      [-122, -524, 12],
    ].map((each) => discOutline(...each)),
    "#dba872",
  ),
];

export const elephant = (colour) => [
  line("M-70 -110V-24M80 -110V-24", colour, 56),
  oval(10, -170, 140, 100, colour),
  disc(-130, -210, 72, colour),
  line("M-180 -200q-40 60 -22 130", colour, 32),
  oval(-84, -206, 48, 66, dark(colour, 0.08)),
  disc(-160, -226, 5, INK),
];

export const sea = (top) => [
  band(top, BOTTOM, "#6dbcd8"),
  ridge(top + 80, 14, "#7ccbdc", 1, { waves: 8 }),
  line(
    scatter(10, 3, [-920, top + 20, 880, top + 130], (x, y) => `M${x} ${y}q14 -10 28 0t28 0`),
    "#d5f1f2",
    4,
  ),
];

export const amphora = () => [
  withMirror(line("M24 -150q50 0 34 56", ORANGE, 9)),
  path("M-26 0Q-84 -90 -24 -140V-170H24V-140Q84 -90 26 0Z", ORANGE),
  line("M-46 -76l15 -18l15 18l16 -18l16 18l15 -18l15 18", WALNUT, 6),
];

export const thicket = (count, seed, width, colour) =>
  path(
    scatter(
      count,
      seed,
      [-980, 0, 980, 1],
      (x, lean) =>
        `M${x - width} -170Q${x - width / 2} -220 ${x - width / 2} -400L${x + 40 * lean - width / 2} ${TOP}h${width * 0.8}L${x + width / 2} -400Q${x + width / 2} -220 ${x + width} -170Z`,
    ),
    colour,
  );

export const canopy = (y, colour, seed) => scatter(6, seed, [-1000, y - 50, 1000, y + 50], (x, level) => foliage(x, level, 250, 160, colour));

export const chandelier = (drop) => [
  line(`M0 0V${-drop}`, OAK, 5),
  layer("lamplight", disc(0, -30, 220, clear(LAMP, 0.12))),
  line("M-140 -30Q-130 50 0 10Q130 50 140 -30M-66 -30Q-60 24 0 10Q60 24 66 -30", GOLD, 9),
  disc(0, 16, 18, GOLD),
  [-140, -66, 66, 140].map((x) => at(x, -26, candle())),
];

export const cobweb = (r) =>
  line([times(4, (i) => `M0 0L${r * Math.cos(i * 0.52)} ${r * Math.sin(i * 0.52)}`), [0.35, 0.6, 0.85].map((k) => `M${r * k} 0` + times(3, (i) => `Q${r * k * 0.82 * Math.cos(i * 0.52 + 0.26)} ${r * k * 0.82 * Math.sin(i * 0.52 + 0.26)} ${r * k * Math.cos(i * 0.52 + 0.52)} ${r * k * Math.sin(i * 0.52 + 0.52)}`).join(""))], clear(WHITE, 0.55), 3);

export const curtainScreen = (w) => [
  line(`M${-w / 2} -6V-660H${w / 2}V-6`, STEEL, 10),
  box(0, -90, w - 24, 556, "#a9d3d0", 8),
  line(
    spread(5, 40 - w / 2, w / 2 - 40, (x) => `M${x} -636v536`),
    "#9ac8c6",
    12,
  ),
];

export const drip = () => [line("M0 -6V-560h44M-40 -6h80", SLATE, 8), box(44, -450, 50, 96, GLASS, 14), line("M44 -450q0 150 60 200", WHITE, 4)];

export const cog = (r, colour, hole) => [
  times(4, (i) => turned(0, 0, i * 45, box(0, r * 1.22, r * 0.42, r * 2.44, colour, r / 12))),
  disc(0, 0, r, colour),
  disc(0, 0, r * 0.36, hole),
];

export const chest = () => [
  shadow(260),
  box(0, 0, 220, 100, OAK, 6),
  path("M-110 -96q0 -62 50 -62H60q50 0 50 62Z", WOOD),
  withMirror(box(66, 0, 20, 156, GOLD)),
  box(0, -72, 34, 44, GOLD, 8),
];

export const balloons = (seed, height = 620) =>
  [
    [-62, 30],
    [58, 50],
    [0, -50],
  ].map(([x, y], i) => {
    const colour = cycle(BRIGHTS, seed + i * 2);
    return [line(`M0 0Q0 ${-height / 2} ${x} ${y - height + 60}`, WHITE, 3), oval(x, y - height, 54, 66, colour), oval(x + 18, y - height - 26, 10, 16, pale(colour, 0.6))];
  });

export const popcorn = () => [blob(0, -78, 34, 16, "#fff3c4"), poly(WHITE, -26, 0, -36, -72, 36, -72, 26, 0), line("M-16 -3l-5 -66M16 -3l5 -66", RED, 10)];

export const molar = (colour) => path("M0 -190C-110 -240 -120 -120 -76 -70Q-70 0 -40 0Q-20 -70 0 -70T40 0Q70 0 76 -70C120 -120 110 -240 0 -190Z", colour);
