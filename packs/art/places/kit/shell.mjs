// Walls, floors, and what a vertical picture shows above a room.
import { OAK, PINE, SHADOW, WHITE, WOOD, dark, pale } from "./palette.mjs";
import { WALL, tall } from "./stage.mjs";
import { at, box, boxOutline, dice, layer, line, oval, path, poly, rect, sized, spread, times, withMirror } from "./svg.mjs";

export const TOP = -1780;
export const BOTTOM = 420;
/** Just above what a 16:9 picture shows. */
export const CEILING = -1040;

export const band = (top, bottom, fill) => rect(-960, top, 1920, bottom - top, fill);
const steps = (from, to, step, make) => times(Math.ceil((to - from) / step), (i) => make(from + i * step, i));

function courses(colour, top, bottom, width, height) {
  const roll = dice(width);
  const blocks = steps(top + height, bottom + 1, height, (y, row) =>
    steps(-960 + ((row % 2) * width) / 2, 1000, width, (x) => [roll(), boxOutline(x, y - 3, width - 7, height - 7)]),
  ).flat();
  const share = (low, high) => blocks.filter(([n]) => n >= low && n < high).map(([, outline]) => outline);
  return [path(share(0, 0.2), dark(colour, 0.06)), path(share(0.2, 0.42), pale(colour, 0.17))];
}

export const plain = () => [];
export const stripes = (colour, top, bottom) =>
  path(
    steps(-960, 1000, 120, (x) => boxOutline(x, bottom, 60, bottom - top)),
    dark(colour, 0.04),
  );
export const planks = (colour, top, bottom) => [
  path(
    steps(-915, 1000, 270, (x) => boxOutline(x, bottom, 90, bottom - top)),
    pale(colour, 0.1),
  ),
  path(
    steps(-960, 1000, 90, (x) => boxOutline(x, bottom, 4, bottom - top)),
    dark(colour, 0.08),
  ),
];
export const panels = (colour, top, bottom) =>
  path(
    steps(-840, 960, 240, (x) => boxOutline(x, bottom - 52, 196, bottom - top - 84)),
    dark(colour, 0.055),
  );
export const tiles = (colour, top, bottom) =>
  path(
    [steps(-960, 1000, 64, (x) => boxOutline(x, bottom, 4, bottom - top)), steps(top + 64, bottom, 64, (y) => boxOutline(0, y, 1920, 4))],
    pale(colour, 0.45),
  );
export const dots = (colour, top, bottom) =>
  path(
    steps(top + 60, bottom, 110, (y, row) => steps(-930 + (row % 2) * 70, 960, 140, (x) => `M${x} ${y - 11}l8 11l-8 11l-8 -11Z`)),
    pale(colour, 0.4),
  );
export const bricks = (colour, top, bottom) => courses(colour, top, bottom, 104, 46);
export const stones = (colour, top, bottom) => courses(colour, top, bottom, 170, 90);

export const wall = (colour, pattern = plain, top = TOP, bottom = -WALL) => [band(top, bottom, colour), pattern(colour, top, bottom)];

/** The lower part of a wall, under a rail. */
export const dado = (colour, pattern = panels, height = 215) => [
  wall(colour, pattern, -WALL - height),
  band(-WALL - height - 14, -WALL - height, pale(colour, 0.5)),
  band(-WALL - height, -WALL - height + 6, SHADOW),
];

/** Where a line on the floor that runs away from the viewer is, at some level. */
const receding = (x, y) => `${x * (1 + y / 1000)} ${y}`;
const ROWS = [-WALL, -138, -84, -22, 50, 132, 226, 330, BOTTOM];
const slab = (x, width, row) =>
  `M${receding(x, ROWS[row])}L${receding(x + width, ROWS[row])}L${receding(x + width, ROWS[row + 1])}L${receding(x, ROWS[row + 1])}Z`;
const rowLines = () => ROWS.slice(1, -1).map((y) => `M-960 ${y}H960`);

export function boards(colour) {
  const roll = dice(3);
  const ends = times(8, (row) => steps(-1300 + roll(0, 400), 1200, 560, (x) => [x, row])).flat();
  return [
    path(
      ends.filter(() => roll() < 0.35).map(([x, row]) => slab(x, 560, row)),
      pale(colour, 0.09),
    ),
    line([rowLines(), ends.map(([x, row]) => `M${receding(x, ROWS[row])}L${receding(x, ROWS[row + 1])}`)], dark(colour, 0.09), 3),
  ];
}
export const checks = (colour) =>
  path(
    times(8, (row) => steps(-1360 + (row % 2) * 170, 1200, 340, (x) => slab(x, 170, row))),
    pale(colour, 0.42),
  );
export const flags = (colour) =>
  line([rowLines(), steps(-1200, 1300, 240, (x) => `M${receding(x, -WALL)}L${receding(x, BOTTOM)}`)], dark(colour, 0.07), 3);
export const carpet = (colour) =>
  path(
    times(8, (row) => steps(-1440 + (row % 2) * 240, 1200, 480, (x) => slab(x, 240, row))),
    pale(colour, 0.08),
  );

export const paving = (colour, pattern) => [band(-WALL, BOTTOM, colour), pattern(colour)];
export const floor = (colour, pattern, skirting = WHITE) =>
  layer("floor", paving(colour, pattern), band(-WALL - 30, -WALL, skirting), band(-WALL, -WALL + 12, SHADOW));

export const rug = (x, width, colour, trim = pale(colour, 0.5)) => [
  oval(x, -26, width / 2, 88, colour),
  oval(x, -27, width / 2 - 26, 76, trim),
  oval(x, -27, width / 2 - 44, 68, pale(colour, 0.18)),
  oval(x, -28, width / 4, 38, pale(colour, 0.3)),
];

export const beam = (colour, y = CEILING) => [band(y, y + 16, SHADOW), band(y - 52, y, colour), band(y - 52, y - 38, pale(colour))];

/** Sets things on the floor above the room, smaller than those in it. */
const aloft = (things) => sized(0, CEILING - 52, 0.74, things);

export const railing = (colour, y, height = 130) =>
  line([`M-960 ${y - height}H960M-960 ${y - 22}H960`, steps(-930, 960, 60, (x) => `M${x} ${y}v${-height}`)], colour, 9);

/** The storey above, as in a doll's house. */
export const upstairs = (colour, pattern, trim, ...things) =>
  tall(wall(colour, pattern, TOP, CEILING), band(CEILING - 78, CEILING, pale(colour, 0.5)), aloft(things), beam(trim), beam(trim, TOP + 70));

/** A gallery that looks down into the room. */
export const gallery = (colour, pattern, trim, ...things) => [upstairs(colour, pattern, trim, things), tall(railing(pale(trim, 0.45), CEILING - 52))];

/** A loft under a pitched roof. */
export const attic = (colour, ...things) =>
  tall(
    wall(dark(colour, 0.1), planks, TOP, CEILING),
    aloft(things),
    withMirror(
      poly(PINE, 0, TOP, 960, TOP, 960, CEILING, 820, CEILING, 0, TOP + 60),
      line(
        spread(5, 110, 630, (d) => `M${d} ${TOP + 60}L${820 + d} ${CEILING - 20}`),
        dark(PINE, 0.05),
        34,
      ),
      line(`M250 ${TOP + 270}l230 -270M540 ${TOP + 510}l400 -480`, WOOD, 34),
      line(`M0 ${TOP + 60}L820 ${CEILING - 20}`, OAK, 34),
    ),
    beam(OAK),
  );

/** Steel or timber under a high roof. */
export const truss = (colour, y) => line([`M-960 ${y}H960M-960 ${y - 120}H960M-960 ${y}`, times(8, () => "l120 -120l120 120")], colour, 16);

export const column = (colour, height, width = 90) => [
  box(0, 0, width, height, colour),
  box(width * 0.36, 0, width * 0.28, height, dark(colour, 0.07)),
  box(0, 0, width + 34, 54, pale(colour, 0.2), 8),
  box(0, 44 - height, width + 40, 44, pale(colour, 0.2), 10),
];

export const pipe = (d, colour, width = 26) => [line(d, colour, width), at(-2, -width / 5, line(d, pale(colour), width / 4))];
