// Sky, land and plants.
import {
  CORAL,
  CREAM,
  GOLD,
  LAMP,
  LEAF,
  LILAC,
  OAK,
  PINE,
  PINK,
  RED,
  SLATE,
  STONE,
  WALNUT,
  WHITE,
  WOOD,
  clear,
  dark,
  mix,
  pale,
} from "./palette.mjs";
import { BOTTOM, TOP, band } from "./shell.mjs";
import { SEAT, hang, nearby, shadow } from "./stage.mjs";
import {
  at,
  box,
  boxOutline,
  cycle,
  dice,
  disc,
  discOutline,
  layer,
  line,
  oval,
  path,
  poly,
  scatter,
  sized,
  spread,
  times,
  turned,
  withMirror,
} from "./svg.mjs";

export const cloud = () =>
  layer(
    "cloud",
    path(
      "M-150 0C-190 0 -188 -48 -146 -48C-150 -92 -100 -110 -72 -84C-62 -158 48 -164 62 -88C92 -108 134 -88 130 -52C184 -62 198 0 154 0Z",
      "#ffffff",
    ),
    path("M-150 0q-22 0 -27 -18q40 14 70 -4q50 20 100 0q50 20 96 0q44 18 92 2q-4 20 -27 20Z", "#e3f2f8"),
  );
export const crescent = () => path("M14 -54A56 56 0 1 0 54 20A46 46 0 0 1 14 -54Z", LAMP);

/** All below a wavy line. */
export function ridge(y, rise, colour, seed, { waves = 3, bottom = BOTTOM } = {}) {
  const roll = dice(seed);
  const step = 1920 / waves;
  const levels = times(waves + 1, (i) => y - rise * ((i + seed) % 2 ? roll(0.6, 1) : roll(0, 0.3)));
  return path(
    [
      `M-960 ${bottom}V${levels[0]}`,
      times(waves, (i) => `c${step / 2} 0 ${step / 2} ${levels[i + 1] - levels[i]} ${step} ${levels[i + 1] - levels[i]}`),
      `V${bottom}Z`,
    ],
    colour,
  );
}

/** Wavy bands from one colour to another. */
export const wash = (from, to, top, bottom, count = 8) => {
  const step = (bottom - top) / count;
  return [
    band(top, top + step + 4, from),
    times(count - 1, (i) => ridge(top + (i + 1) * step, 50, mix(from, to, (i + 1) / (count - 1)), i, { bottom: top + (i + 2) * step + 4 })),
  ];
};

export const starfield = (count, area, colour = LAMP) => [
  path(
    scatter(count, 5, area, (x, y, i) => discOutline(x, y, 2 + (i % 3))),
    colour,
  ),
  path(
    scatter(Math.ceil(count / 7), 9, area, (x, y) => `M${x} ${y - 15}q2 13 15 15q-13 2 -15 15q-2 -13 -15 -15q13 -2 15 -15Z`),
    colour,
  ),
];

/** The sky with its sun, moon, stars and clouds, and the distance before it. */
export const distance = ({ sun = [330, -830], horizon = -170 }, ...art) =>
  layer(
    "distance",
    layer("sky", wash("#7cc5ec", "#e6f4ec", TOP, horizon)),
    layer("sun", disc(...sun, 104, clear("#fffbe0", 0.35)), disc(...sun, 82, clear("#fff6c8", 0.6)), disc(...sun, 62, "#fde9a0")),
    layer("by night", starfield(70, [-950, TOP, 950, -560]), disc(...sun, 96, clear(LAMP, 0.08)), at(...sun, crescent())),
    [
      [-620, -820, 0.8],
      [720, -740, 0.6],
      [-300, -1330, 1],
      [330, -1560, 0.8],
      [420, -1130, 0.6],
    ].map(([x, y, scale]) => sized(x, y, scale, cloud())),
    layer("ambient drift", sized(-130, -880, 0.5, cloud())),
    art,
  );

/** A scalloped oval. */
export function blob(x, y, rx, ry, colour, seed = 1) {
  const roll = dice(seed + x);
  const count = Math.max(7, Math.round(Math.sqrt(rx + ry) * 0.72));
  const points = times(count, (i) => ((i + roll(-0.2, 0.2)) * 2 * Math.PI) / count).map((angle) => [
    x + rx * Math.cos(angle),
    y + ry * Math.sin(angle),
  ]);
  const scallop = ([px, py], i) => {
    const [nx, ny] = cycle(points, i + 1);
    const r = Math.round(0.62 * Math.hypot(nx - px, ny - py));
    return `A${r} ${r} 0 0 1 ${Math.round(nx)} ${Math.round(ny)}`;
  };
  return path([`M${points[0].map(Math.round).join(" ")}`, points.map(scallop), "Z"], colour);
}

const shaded = (colour) => mix(colour, "#3f7f78", 0.22);
const sunlit = (colour) => mix(colour, "#f4f7b8", 0.26);

export const foliage = (x, y, rx, ry, colour) => [
  blob(x, y, rx, ry, shaded(colour)),
  blob(x + rx * 0.04, y - ry * 0.15, rx * 0.9, ry * 0.8, colour, 2),
  blob(x + rx * 0.18, y - ry * 0.4, rx * 0.52, ry * 0.38, sunlit(colour), 3),
  line(
    times(3, (i) => `M${x + rx * (0.4 * i - 0.5)} ${y + ry * (0.15 + 0.2 * (i % 2))}l3 11m11 -13l3 11`),
    sunlit(colour),
    4,
  ),
];

export const GREEN = "#7cc283";

export const trunk = (w, h, colour = "#a98068") => [
  path(`M${-w} 0Q${-w / 2} -16 ${-w / 2} -110L${-w * 0.38} ${-h}H${w * 0.38}L${w / 2} -110Q${w / 2} -16 ${w} 0Z`, colour),
  path(`M${-w} 0Q${-w / 2} -16 ${-w / 2} -110L${-w * 0.38} ${-h}H${-w * 0.16}L${-w * 0.2} -90Q${-w * 0.2} -20 ${-w * 0.4} 0Z`, dark(colour)),
  line(
    spread(Math.round(h / 170), -100, 90 - h, (y, i) => `M${w * (i % 2 ? 0.2 : 0.02)} ${y}v-60`),
    dark(colour),
    5,
  ),
];

export const tree = (colour = GREEN, height = 620, fruit) => [
  shadow(300),
  line(`M0 ${-height * 0.55}Q-110 ${-height * 0.7} -150 ${-height}M0 ${-height * 0.65}Q110 ${-height * 0.75} 150 ${-height}`, "#a07862", 28),
  trunk(84, height),
  at(
    0,
    -height,
    foliage(0, -250, 190, 130, colour),
    foliage(-170, -110, 160, 115, colour),
    foliage(175, -120, 155, 115, colour),
    foliage(0, -50, 170, 105, colour),
    fruit &&
      path(
        scatter(9, 4, [-260, -250, 260, -20], (x, y) => discOutline(x, y, 15)),
        fruit,
      ),
  ),
];

export const sapling = (colour = "#85c492") => [
  box(0, 0, 16, 110, "#a08c78"),
  path("M0 -70C-130 -70 -76 -300 0 -300C76 -300 130 -70 0 -70Z", colour),
  path("M0 -70C-130 -70 -76 -300 0 -300C-44 -250 -54 -110 0 -70Z", shaded(colour)),
];

export const fir = (colour = "#6fae8e") => [
  box(0, 0, 40, 120, WALNUT),
  times(4, (i) =>
    sized(
      0,
      -90 - i * 135,
      1 - i * 0.2,
      path("M0 -290Q70 -110 190 -14Q130 16 90 -6Q44 24 0 0Q-44 24 -90 -6Q-130 16 -190 -14Q-70 -110 0 -290Z", i % 2 ? sunlit(colour) : colour),
      path("M0 -290Q-20 -100 -90 -6Q-130 16 -190 -14Q-70 -110 0 -290Z", shaded(colour)),
    ),
  ),
];

export const bush = (colour = GREEN, bloom) => [
  shadow(300),
  foliage(-60, -58, 84, 48, colour),
  foliage(50, -72, 96, 62, colour),
  bloom &&
    path(
      scatter(7, 2, [-120, -115, 125, -40], (x, y) => discOutline(x, y, 9)),
      bloom,
    ),
];

export const treeline = (y, size, colour, seed) =>
  path(
    [
      scatter(Math.round(2100 / size), seed, [-990, y - size * 0.4, 990, y], (x, level) => discOutline(x, level, size * 0.8)),
      `M-960 ${y}h1920v${size}h-1920Z`,
    ],
    colour,
  );

export const leaf = (x, y, degrees, length, colour, plump = 0.32) =>
  turned(
    x,
    y,
    degrees,
    path(`M0 0Q${-length * plump * 1.3} ${-length * 0.5} 0 ${-length}Q${length * plump * 1.3} ${-length * 0.5} 0 0Z`, colour),
    length > 85 && line(`M0 -8V${-length * 0.8}`, pale(colour, 0.25), 3),
  );
export const sprig = (colour) => [
  line("M0 0V-120", colour, 4),
  leaf(0, -115, 0, 50, colour),
  times(3, (i) => withMirror(leaf(0, -26 - i * 34, 52, 56 - i * 6, colour))),
];
export const fronds = (length, colour, count = 7, fan = 68, plump = 0.16) =>
  spread(count, -fan, fan, (degrees, i) => leaf(0, 0, degrees, length * (1 - Math.abs(degrees) / 260), i % 2 ? sunlit(colour) : colour, plump));

export const flower = (colour, height = 70) => [
  line(`M0 0q-6 ${-height / 2} 0 ${-height}`, LEAF, 5),
  leaf(-2, -12, 50, 32, LEAF),
  path(
    times(5, (i) => discOutline(12 * Math.sin(i * 1.257), -height - 12 * Math.cos(i * 1.257), 9.5)),
    colour,
  ),
  disc(0, -height, 7, "#f8c957"),
];
export const flowers = (count, width, seed = 1) =>
  scatter(count, seed, [-width / 2, -8, width / 2, 8], (x, y, i) =>
    at(x, y, flower(cycle([WHITE, PINK, LILAC, CORAL], i + seed), 50 + ((i * 37) % 50))),
  );
export const tufts = (count, area, colour) =>
  path(
    scatter(count, 6, area, (x, y) => `M${x - 14} ${y}l-8 -22l15 12l7 -24l6 24l15 -13l-7 23Z`),
    colour,
  );
export const pebbles = (count, area, colour) => scatter(count, 8, area, (x, y, i) => oval(x, y, 12 + (i % 3) * 8, 5 + (i % 3) * 2, colour));

/** Grass with a path along the ground line. */
export const lawn = (track = "#ecdfae", grass = "#9fd183") =>
  layer(
    "lawn",
    ridge(-200, 34, pale(grass, 0.14), 2),
    ridge(-140, 20, grass, 5),
    track && [ridge(-52, 26, track, 3), pebbles(9, [-900, -40, 900, 40], dark(track, 0.06))],
    ridge(84, 24, shaded(pale(grass, 0.1)), 4),
    tufts(16, [-940, -170, 940, -90], shaded(grass)),
    tufts(14, [-940, 100, 940, 400], shaded(shaded(grass))),
  );

export const verge = (colour = LEAF) =>
  [-900, 900].map((x, i) => nearby(x, fronds(210, colour), at(-Math.sign(x) * 90, -30, flower(i ? PINK : WHITE, 100))));

export const rock = (w, h, colour = STONE) => [
  shadow(w * 1.15),
  path(`M${-w / 2} 0Q${-w * 0.52} ${-h * 0.8} ${-w * 0.28} ${-h}H${w * 0.2}Q${w * 0.5} ${-h * 0.9} ${w / 2} 0Z`, colour),
  path(`M${-w / 2} 0Q${-w * 0.52} ${-h * 0.8} ${-w * 0.28} ${-h}Q${-w * 0.34} ${-h * 0.2} ${w * 0.1} 0Z`, dark(colour, 0.1)),
  oval(w * 0.04, -h * 0.86, w * 0.24, h * 0.09, pale(colour)),
];

export const peak = (x, y, w, h, colour, cap = WHITE) =>
  at(
    x,
    y,
    path(`M${-w / 2} 0L${-w * 0.04} ${-h * 0.96}Q0 ${-h * 1.02} ${w * 0.04} ${-h * 0.96}L${w / 2} 0Z`, colour),
    poly(dark(colour, 0.08), -w / 2, 0, -w * 0.02, -h * 0.98, -w * 0.07, -h * 0.55, w * 0.02, -h * 0.35, -w * 0.08, 0),
    cap &&
      path(
        `M${-w * 0.155} ${-h * 0.72}L${-w * 0.04} ${-h * 0.96}Q0 ${-h * 1.025} ${w * 0.04} ${-h * 0.96}L${w * 0.155} ${-h * 0.72}l${-w * 0.07} ${h * 0.04}l${-w * 0.05} ${h * 0.05}l${-w * 0.05} ${-h * 0.09}l${-w * 0.06} ${h * 0.06}Z`,
        cap,
      ),
  );

export const stump = (w = 170, h = SEAT) => [
  shadow(w + 70),
  path(`M${-w / 2 - 22} 0q22 -12 22 -50V${-h}h${w}V-50q0 38 22 50Z`, OAK),
  line(`M${-w / 4} -20v${50 - h}M${w / 5} -14v${60 - h}`, dark(OAK), 5),
  oval(0, -h, w / 2, 17, PINE),
  oval(0, -h, w / 4, 7, WOOD),
];
export const log = (w = 500) => [
  shadow(w + 40),
  box(0, 0, w, SEAT, OAK, 50),
  line(`M${-w * 0.36} -88h${w * 0.4}M${-w * 0.2} -42h${w * 0.45}`, dark(OAK), 6),
  oval(w / 2 - 36, -SEAT / 2, 40, SEAT / 2, PINE),
  oval(w / 2 - 36, -SEAT / 2, 21, 36, WOOD),
  oval(w / 2 - 36, -SEAT / 2, 9, 16, PINE),
];
export const toadstool = (colour = RED) => [
  box(0, 0, 26, 56, CREAM, 10),
  path("M-52 -46Q-46 -104 0 -104Q46 -104 52 -46Q0 -34 -52 -46Z", colour),
  path([discOutline(-22, -68, 8), discOutline(10, -86, 7), discOutline(26, -60, 7)], WHITE),
];
export const reeds = () => [
  fronds(150, LEAF, 5, 24, 0.05),
  [-20, 16].map((x) => [line(`M${x / 2} 0L${x} -170`, LEAF, 4), box(x, -140, 15, 52, WALNUT, 7)]),
];
export const fence = (w, colour = WHITE, h = 170) => [
  path([boxOutline(0, -h * 0.22, w, 16), boxOutline(0, -h * 0.62, w, 16)], dark(colour, 0.08)),
  path(
    spread(Math.round(w / 58), -w / 2 + 20, w / 2 - 20, (x) => `M${x - 17} 0v${22 - h}l17 -22l17 22v${h - 22}Z`),
    colour,
  ),
];
export const birds = (x, y) =>
  line(
    [
      [0, 0],
      [60, 26],
      [-46, 38],
    ].map(([dx, dy]) => `M${x + dx} ${y + dy}q10 -12 18 2q8 -14 18 -2`),
    SLATE,
    3,
  );
export const flame = (scale = 1) =>
  layer(
    "glow",
    layer(
      "ambient flicker",
      sized(
        0,
        0,
        scale,
        path("M0 0C-64 0 -58 -60 -30 -92Q-26 -70 -14 -66Q-22 -116 10 -150Q12 -110 38 -84C66 -52 56 0 0 0Z", "#f6a45f"),
        path("M0 0C-34 0 -30 -40 2 -78C30 -44 34 0 0 0Z", "#fde287"),
      ),
    ),
  );
export const campfire = () => [
  layer("lamplight", oval(0, -10, 300, 62, clear("#ffc978", 0.22)), disc(0, -80, 150, clear("#ffc978", 0.14))),
  line("M-70 -12L66 -38M70 -12L-66 -38", WALNUT, 24),
  at(0, -26, flame()),
  spread(5, -84, 84, (x, i) => oval(x, -6 + (i % 4 ? 6 : 0), 26, 17, i % 2 ? STONE : dark(STONE))),
];

/** Branches that hang into the top of a vertical picture from the right. */
export const boughs = (colour = GREEN) => [
  line("M960 -1000Q560 -1120 250 -1440M620 -1160Q420 -1130 300 -1170", "#a07862", 30),
  [
    [760, -1620, 300, 200],
    [330, -1700, 270, 160],
    [140, -1480, 170, 115],
    [520, -1410, 240, 150],
    [820, -1230, 240, 170],
    [330, -1190, 140, 90],
  ].map((clump) => foliage(...clump, colour)),
];

export const hotAirBalloon = (colour = CORAL) => [
  line("M-30 -60L-16 -20M30 -60L16 -20", OAK, 3),
  path("M-30 -60C-170 -190 -90 -300 0 -300C90 -300 170 -190 30 -60Z", colour),
  path("M-16 -60C-90 -190 -50 -300 0 -300C50 -300 90 -190 16 -60Z", WHITE),
  path("M-6 -60C-30 -190 -18 -300 0 -300C18 -300 30 -190 6 -60Z", GOLD),
  box(0, 4, 44, 30, OAK, 6),
];

export const SUNNY = "#9fd183";

export const bough = (colour) => hang("boughs", 60, -300, 0, boughs(colour));

export const palm = (h, lean) => [
  line(`M0 0Q${lean * 0.1} ${-h * 0.6} ${lean} ${-h}`, "#c09b78", 52),
  at(
    lean,
    -h,
    spread(8, -128, 128, (degrees, i) => leaf(0, 0, degrees, 340, i % 2 ? "#6fbf8c" : "#5aab84", 0.2)),
    path([discOutline(-20, 16, 20), discOutline(18, 22, 20)], WALNUT),
  ),
];
