// What is fixed to walls and ceilings. Pictures stand in for words, so that a place suits any language.
import { cloud, crescent, sapling, sprig } from "./nature.mjs";
import {
  BLUE,
  BRIGHTS,
  CORAL,
  GLASS,
  GOLD,
  INK,
  LAMP,
  LEAF,
  MINT,
  OAK,
  PINE,
  PINK,
  RED,
  SAGE,
  SHADOW,
  SLATE,
  STEEL,
  STONE,
  TEAL,
  WALNUT,
  WHITE,
  WOOD,
  clear,
  dark,
  pale,
} from "./palette.mjs";
import { CEILING } from "./shell.mjs";
import { WALL, hang, scaleAt, spot, tall } from "./stage.mjs";
import {
  arch,
  at,
  box,
  boxOutline,
  cycle,
  dice,
  disc,
  discOutline,
  grid,
  layer,
  line,
  noted,
  path,
  poly,
  scatter,
  sized,
  spread,
  times,
  turned,
  withMirror,
} from "./svg.mjs";

/** A plate on a wall, with its shadow. */
export const plate = (width, height, colour, radius = 8) => [box(-6, 8, width, height, SHADOW, radius), box(0, 0, width, height, colour, radius)];

/** Lines that pass for writing. */
export function writing(x, y, width, rows, colour, gap = 22) {
  const roll = dice(x + y + width);
  return line(
    times(rows, (i) => `M${x} ${y + i * gap}h${width * roll(0.55, 1)}`),
    colour,
    gap / 3.4,
  );
}

export const skyline = (left, right, y, height, colour, seed) => {
  const roll = dice(seed);
  const count = Math.max(2, Math.round((right - left) / (height * 0.3)));
  const width = (right - left) / count;
  const towers = times(count, (i) => [left + (i + 0.5) * width, height * roll(0.4, 1)]);
  const panes = towers.flatMap(([x, tall]) =>
    times(Math.floor(tall / (width * 0.4)) - 1, (row) =>
      [-0.2, 0.2].map((side) => boxOutline(x + side * width, y - tall + (row + 1) * width * 0.4, width * 0.16, width * 0.2)),
    ).flat(),
  );
  return [
    path(
      towers.map(([x, tall]) => boxOutline(x, y, width * 0.92, tall)),
      colour,
    ),
    path(panes, pale(colour, 0.4)),
    layer(
      "lamplight",
      path(
        panes.filter(() => roll() < 0.45),
        "#ffe29a",
      ),
    ),
  ];
};

export const townView = (w, h) => [skyline(-w / 2, w / 2, 0, h * 0.62, "#c3d9ec", w), skyline(-w / 2, w / 2, 0, h * 0.42, "#a9c2e0", h)];
export const countryView = (w, h) => [
  path(`M${-w / 2} 0V${-h * 0.3}Q${-w * 0.2} ${-h * 0.46} ${w / 2} ${-h * 0.24}V0Z`, "#b7dfbf"),
  path(`M${-w / 2} 0V${-h * 0.12}Q${w * 0.2} ${-h * 0.3} ${w / 2} ${-h * 0.18}V0Z`, "#a8d896"),
  sized(w * 0.2, -h * 0.15, Math.min(w, h) / 900, sapling()),
  sized(-w * 0.26, -h * 0.1, Math.min(w, h) / 1200, sapling()),
];
export const skyView = () => [];

/** A window, by the middle of its sill. */
export function casement(w, h, view, { frame = WHITE, columns = 2, rows = 2, arched, curtains, blind } = {}) {
  const pane = (width, height, y, fill) => (arched ? arch(0, y, width, height, fill) : box(0, y, width, height, fill, 6));
  const upright = (x) => `M${x} 0V${arched ? w / 2 - h - Math.sqrt((w * w) / 4 - x * x) : -h}`;
  const small = Math.min(w, h);
  return [
    at(-8, 8, pane(w + 36, h + 36, 18, SHADOW)),
    pane(w + 36, h + 36, 18, frame),
    layer(
      "outside",
      layer("sky", pane(w, h, 0, "#b4e0f2"), box(0, 0, w, h * 0.5, "#cfecf2")),
      layer(
        "by night",
        path(
          scatter(7, w, [-w * 0.36, -h * 0.8, w * 0.36, -h * 0.5], (x, y) => discOutline(x, y, 3)),
          LAMP,
        ),
        sized(w * 0.24, -h * 0.74, small / 620, crescent()),
      ),
      // What moves is painted in every frame, so only a small cloud does.
      layer(w < 600 ? "ambient drift" : "weather", sized(-w * 0.18, -h * 0.66, small / 1100, cloud())),
      view(w, h),
    ),
    line(
      [times(columns - 1, (i) => upright(-w / 2 + ((i + 1) * w) / columns)), times(rows - 1, (i) => `M${-w / 2} ${(-h * (i + 1)) / rows}h${w}`)],
      frame,
      11,
    ),
    box(0, 26, w + 76, 24, frame, 10),
    blind && [
      box(0, -h * 0.8, w + 16, h * 0.2 + 8, blind),
      line(
        spread(3, -h * 0.95, -h * 0.85, (y) => `M${-w / 2} ${y}h${w}`),
        dark(blind, 0.08),
        4,
      ),
      box(0, -h * 0.8 + 8, w + 28, 14, dark(blind), 7),
    ],
    curtains && [
      line(`M${-w / 2 - 80} ${-h - 40}h${w + 160}`, OAK, 12),
      withMirror(at(w / 2 + 60, -h - 50, curtain(Math.min(150, w * 0.42), h + 110, curtains))),
    ],
  ];
}

/** A curtain that is tied back to the right, by its upper right corner. */
export const curtain = (w, h, colour) => [
  path(`M0 0H${-w}Q${-w} ${h * 0.4} ${-w * 0.42} ${h * 0.64}Q${-w * 0.62} ${h * 0.85} ${-w * 0.6} ${h}Q${-w * 0.3} ${h + 14} 4 ${h}Z`, colour),
  line(
    [0.25, 0.5, 0.75].map((k) => `M${-w * k} 8Q${-w * k} ${h * 0.4} ${-w * k * 0.42} ${h * 0.64}L${-w * k * 0.58} ${h - 6}`),
    dark(colour, 0.1),
    w / 22,
  ),
  box(-w * 0.21, h * 0.64 + 10, w * 0.48, 20, GOLD, 10),
];

/** A door in the back wall, which opens. */
export function door(x, narrow, colour, { frame = WHITE, glazed, porthole, arched, braced, beyond = "#8a7f9b", knob = GOLD, words } = {}) {
  const shape = (w, h, fill) => (arched ? arch(0, 0, w, h, fill) : box(0, 0, w, h, fill));
  const inset = (y, h) => [box(0, y, 190, h, dark(colour, 0.08), 10), box(3, y - 6, 164, h - 20, pale(colour, 0.12), 6)];
  const face = arched
    ? [
        line(
          spread(4, -84, 84, (d) => `M${d} -4V${-560 - Math.sqrt(140 * 140 - d * d) + 8}`),
          dark(colour),
          5,
        ),
        box(0, -140, 280, 22, SLATE),
        box(0, -480, 280, 22, SLATE),
      ]
    : braced
      ? line("M-124 -16V-684H124V-16ZM-124 -16L124 -350L-124 -684M124 -16L-124 -350L124 -684", WHITE, 16)
      : [
          inset(-50, 220),
          glazed
            ? [box(0, -350, 190, 290, GLASS, 12), line("M-50 -520l70 -80M-30 -470l90 -100", WHITE, 12)]
            : porthole
              ? [disc(0, -510, 72, STEEL), disc(0, -510, 58, GLASS)]
              : inset(-350, 290),
        ];
  const handle = disc(x > 0 ? -112 : 112, -312, 15, knob);
  const leaf = noted("door", { facing: x > 0 ? "left" : "right", words: words?.split(", ") }, shape(280, 700, colour), face, handle);
  const opening = layer("doorway", shape(280, 700, beyond), box(0, 0, 280, 60, pale(beyond, 0.2)));
  return hang("way in", x, narrow, -WALL + 4, sized(0, 0, scaleAt(WALL), at(-8, 0, shape(330, 722, SHADOW)), shape(330, 726, frame), opening, leaf));
}

/** A screen or board on the back wall, high enough to be seen over heads. */
export const display = (name, x, narrow, { width = 660, bottom = -535, frame = INK, face = "#eef5f8", lit, words }, ...art) => {
  const height = Math.round(width * 0.5625);
  const picture = [box(0, 0, width, height, face, 4), art];
  return hang(
    "display",
    x,
    narrow,
    bottom,
    at(0, 16, plate(width + 32, height + 32, frame, 14)),
    lit ? layer("glow", picture) : picture,
    spot(`screen ${name}`, 0, 0, width, height, { depth: WALL, words }),
  );
};

export const bars = (w, h) => spread(4, -w * 0.36, w * 0.36, (x, i) => box(x, 0, w * 0.17, h * [0.4, 0.62, 0.52, 1][i], BRIGHTS[i], 5));
export const pie = (r) => [
  disc(0, 0, r, TEAL),
  path(`M0 0V${-r}A${r} ${r} 0 0 1 ${r * 0.87} ${r / 2}Z`, GOLD),
  path(`M0 0L${r * 0.87} ${r / 2}A${r} ${r} 0 0 1 0 ${r}Z`, CORAL),
];
export const heart = (colour) => path("M0 30C-60 -10 -24 -52 0 -20C24 -52 60 -10 0 30Z", colour);
export const cross = (r, colour) => [box(0, r, r * 0.7, 2 * r, colour, 4), box(0, r * 0.35, 2 * r, r * 0.7, colour, 4)];
export const star = (x, y, r, colour) =>
  poly(
    colour,
    ...times(10, (i) => `${x + (i % 2 ? r / 2 : r) * Math.sin((i * Math.PI) / 5)} ${y - (i % 2 ? r / 2 : r) * Math.cos((i * Math.PI) / 5)}`),
  );

export const landscape = (w, h) => [
  box(0, 0, w, h, GLASS),
  disc(w * 0.25, -h * 0.72, h * 0.12, GOLD),
  poly(BLUE, -w / 2, 0, -w * 0.15, -h * 0.72, w * 0.25, 0),
  poly(SAGE, -w * 0.15, 0, w * 0.2, -h * 0.45, w / 2, 0),
];
export const abstract = (w, h) => [
  arch(-w * 0.14, 0, w * 0.56, h * 0.62, CORAL),
  disc(w * 0.2, -h * 0.74, w * 0.19, GOLD),
  arch(w * 0.24, 0, w * 0.42, h * 0.36, TEAL),
];
export const botanical = (w, h) => sized(0, -h * 0.06, h / 190, sprig(LEAF));
export const charted = (w, h) => at(0, -h * 0.08, bars(w * 0.9, h * 0.75));
export const lettered = (w, h) => [disc(0, -h * 0.8, w * 0.15, GOLD), writing(-w * 0.36, -h * 0.55, w * 0.72, 4, STEEL, h * 0.14)];
export const picture = (w, h, motif, frame = WOOD) => [plate(w, h, frame), box(0, -10, w - 20, h - 20, WHITE, 3), at(0, -22, motif(w - 44, h - 44))];

export const clock = (r, colour = CORAL) => [
  disc(-5, 7, r, SHADOW),
  disc(0, 0, r, colour),
  disc(0, 0, r * 0.84, WHITE),
  path(
    times(12, (i) => discOutline(r * 0.68 * Math.sin((i * Math.PI) / 6), r * 0.68 * Math.cos((i * Math.PI) / 6), r / 24)),
    STONE,
  ),
  line(`M${-r * 0.32} ${-r * 0.24}L0 0L${r * 0.42} ${-r * 0.38}`, INK, r / 11),
];

export const shelf = (w, colour, ...things) => [
  things,
  box(-4, 24, w, 14, SHADOW, 6),
  withMirror(poly(dark(colour), w * 0.36, 12, w * 0.36 - 16, 12, w * 0.36, 46)),
  box(0, 15, w, 15, colour, 6),
];

export const pinboard = (w, h) => [
  plate(w, h, OAK),
  box(0, -10, w - 20, h - 20, PINE, 3),
  grid(Math.round(w / 90), -w / 2 + 56, w / 2 - 56, 2, -h * 0.7, -h * 0.3, (x, y, column, row) =>
    turned(
      x,
      y,
      6 * Math.sin(x + y),
      box(0, h * 0.15, 58, h * 0.3, pale(cycle([WHITE, GOLD, PINK, MINT, WHITE], column + 2 * row), 0.2), 3),
      writing(-17, -4, 34, 2, SHADOW, 14),
      disc(0, -h * 0.13, 5, RED),
    ),
  ),
];

const beams = (width) =>
  layer("lamplight", poly(clear(LAMP, 0.1), -width, 0, width, 0, width * 4.4, 520, -width * 4.4, 520), disc(0, 8, width * 1.25, clear(LAMP, 0.22)));

/** A lamp that hangs from the ceiling to a level. */
export const pendant = (x, narrow, y, colour, from = CEILING) =>
  hang(
    "lamp",
    x,
    narrow,
    y,
    line(`M0 -50V${from - y}`, SLATE, 4),
    beams(56),
    layer("glow", disc(0, 4, 20, LAMP)),
    box(0, -48, 22, 20, dark(colour, 0.2), 4),
    path("M-62 0Q-58 -54 0 -54Q58 -54 62 0Z", colour),
    line("M22 -40q18 8 22 28", pale(colour), 7),
  );

export const striplight = (x, narrow, y = -950, from = CEILING) =>
  hang(
    "lamp",
    x,
    narrow,
    y,
    line(`M-90 -20V${from - y}M90 -20V${from - y}`, SLATE, 3),
    layer("lamplight", poly(clear(LAMP, 0.1), -125, 0, 125, 0, 290, 520, -290, 520)),
    layer("glow", box(0, 9, 244, 20, "#fffbe6", 9)),
    box(0, 0, 270, 24, STEEL, 8),
  );

const sagging = (count, left, right, y, sag, make) =>
  times(count, (i) => {
    const t = (i + 0.5) / count;
    return make(left + (right - left) * t, y + 4 * sag * t * (1 - t), i, (Math.atan((4 * sag * (1 - 2 * t)) / (right - left)) * 180) / Math.PI);
  });
const cord = (left, right, y, sag, colour) => line(`M${left} ${y}Q${(left + right) / 2} ${y + 2 * sag} ${right} ${y}`, colour, 3);

export const bunting = (left, right, y, sag = 60) => [
  cord(left, right, y, sag, OAK),
  sagging(Math.round((right - left) / 74), left, right, y, sag, (x, level, i, slope) =>
    turned(x, level, slope, poly(cycle(BRIGHTS, i), -26, 0, 26, 0, 0, 58)),
  ),
];

export const fairyLights = (left, right, y, sag = 60) => {
  const bulbs = (r) => sagging(Math.round((right - left) / 80), left, right, y, sag, (x, level) => discOutline(x, level + 12, r));
  return [cord(left, right, y, sag, SLATE), layer("lamplight", path(bulbs(26), clear(LAMP, 0.25))), layer("glow", path(bulbs(10), "#ffe9a8"))];
};

export const awning = (w, colour, count = 7) =>
  times(count, (i) => {
    const [x, step] = [-w / 2 + (i * w) / count, w / count];
    const fill = i % 2 ? WHITE : colour;
    return [
      poly(fill, x * 0.88, -110, (x + step) * 0.88, -110, x + step, 0, x, 0),
      path(`M${x} -1h${step}v10a${step / 2} ${step / 2.6} 0 0 1 ${-step} 0Z`, dark(fill, 0.07)),
    ];
  });

export const chalkboard = (w, h, ...art) => [
  plate(w, h, WOOD),
  box(0, -12, w - 24, h - 24, "#667a7c", 4),
  writing(-w * 0.36, -h * 0.6, w * 0.5, 4, "#d9e4de", h * 0.14),
  line(`M${-w * 0.2} ${-h * 0.79}h${w * 0.4}`, GOLD, 9),
  path(
    times(4, (i) => discOutline(w * 0.32, -h * (0.6 - 0.14 * i), 6)),
    PINK,
  ),
  art,
];

export const banner = (w, h, colour, ...emblem) => [
  line(`M${-w / 2 - 16} 0h${w + 32}`, WALNUT, 12),
  poly(colour, -w / 2, 0, w / 2, 0, w / 2, h, 0, h - w * 0.35, -w / 2, h),
  box(0, 34, w, 12, GOLD),
  at(0, h * 0.42, emblem),
];

/** A striped hem across the whole stage. */
export const valance = (y, colour) =>
  [colour, WHITE].map((fill, k) =>
    path(
      times(12, (i) => `M${i * 160 + k * 80 - 960} ${y - 110}h80v116a40 30 0 0 1 -80 0Z`),
      fill,
    ),
  );

export const roof = (w, h, colour) => [
  poly(colour, -w / 2 - 50, 0, -w * 0.3, -h, w * 0.3, -h, w / 2 + 50, 0),
  line(
    spread(3, 0.25, 0.75, (t) => `M${-(w / 2 + 40) + (w * 0.2 + 50) * t} ${-h * t}H${w / 2 + 40 - (w * 0.2 + 50) * t}`),
    dark(colour, 0.08),
    6,
  ),
  box(0, 14, w + 120, 24, dark(colour), 12),
];

export const lattice = (w, h, shutters) => [
  box(0, 10, w + 20, h + 20, WHITE, 6),
  box(0, 0, w, h, "#b7dbe8"),
  layer("lamplight", box(0, 0, w, h, "#ffe29a")),
  line(`M0 0V${-h}M${-w / 2} ${-h / 2}h${w}`, WHITE, 8),
  shutters && withMirror(box(w / 2 + 34, 8, 44, h + 16, shutters, 4)),
];
