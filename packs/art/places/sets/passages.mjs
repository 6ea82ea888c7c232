// The landing of a block of flats or a hotel, and the inside of a beehive.
import { jar, rubberPlant, vase } from "../kit/clutter.mjs";
import { abstract, casement, door, pendant, picture, plate, townView } from "../kit/fittings.mjs";
import { lowBench, stool, table } from "../kit/furniture.mjs";
import { CORAL, GOLD, LAMP, OAK, ORANGE, PINE, TEAL, WALNUT, WHITE, dark, pale } from "../kit/palette.mjs";
import { TOP, boards, dado, floor, panels, plain, rug, stripes, upstairs, wall } from "../kit/shell.mjs";
import { DESK, OFF, WALL, hang, interior, mark, seated, settle, stand, surface } from "../kit/stage.mjs";
import { at, box, disc, line, oval, path, poly, times } from "../kit/svg.mjs";

const neighboursDoor = (colour) => [
  box(0, 0, 270, 590, WHITE),
  box(0, 0, 226, 568, colour),
  [-40, -290].map((y) => box(0, y, 150, 200, dark(colour, 0.08), 8)),
  disc(84, -268, 11, GOLD),
  box(0, -510, 54, 32, GOLD, 8),
];

const flight = (steps) => [
  path(`M0 0${times(steps, () => "v-56h64").join("")}V0Z`, "#d8c3a8"),
  times(steps, (i) => [box(i * 64 + 29, -i * 56 - 44, 72, 14, OAK, 4), line(`M${i * 64 + 32} ${-i * 56 - 58}v-200`, WHITE, 11)]),
  line(`M16 -244l${steps * 64 - 16} ${-steps * 56 + 14}`, WALNUT, 18),
  box(14, 0, 26, 280, WALNUT, 5),
  disc(14, -292, 20, WALNUT),
];

export const landing = interior(
  "landing",
  {
    name: "Landing",
    about: "A corridor of a block of flats, a hotel or an office, with doors and a flight of stairs.",
    keywords:
      "corridor, stairwell, staircase, stairs, stairway, apartment hallway, building hallway, house hallway, upstairs hallway, front hallway, hotel hallway, office hallway, hospital hallway, front hall, entryway, vestibule, fire exit, pasillo, escalera, couloir, escalier, palier, flur, treppenhaus, corredor, flat hallway, home hallway, condo hallway, dorm hallway, courthouse hallway, station hallway, floor hallway, s hallway, entrance hallway, narrow hallway, back hallway | passage, passageway",
  },
  wall("#efe0d2", stripes),
  dado("#c9d8cf", panels),
  upstairs("#e8e2ee", stripes, WHITE, [-330, 330].map((x) => at(x, -280, casement(300, 340, townView))), rubberPlant()),
  floor("#d8b592", boards),
  rug(-120, 1300, CORAL),
  door(-810, -470, TEAL),
  hang("next door", -400, OFF, -WALL, neighboursDoor(CORAL)),
  hang("picture", 10, -90, -560, picture(240, 180, abstract, WHITE)),
  hang("switch", -600, -260, -520, plate(34, 50, WHITE, 6)),
  hang("flight", 330, 150, -WALL, flight(10)),
  pendant(10, -90, -880, GOLD),
  settle("bench", 10, -20, 130, lowBench(PINE, 460)),
  stand("table", 760, 400, 130, table(200, PINE, vase()), surface("table", 200, DESK)),
  mark("stairs", 420, 250, 60, { words: "steps, staircase, banister" }),
);

const hexagon = (x, y, r, colour) => poly(colour, ...times(6, (i) => [x + r * Math.sin((i * Math.PI) / 3), y + r * Math.cos((i * Math.PI) / 3)].map(Math.round)).flat());

/** A third of the cells hold honey. */
const comb = () =>
  times(11, (row) =>
    times(11, (column) => {
      const [x, y] = [column * 190 - 950 - (row % 2) * 95, -WALL - row * 164];
      const full = (row * 7 + column * column) % 5 < 2;
      return [hexagon(x, y, 96, full ? "#f3c26b" : "#f9e3ab"), full ? oval(x - 34, y - 30, 10, 18, LAMP) : []];
    }),
  );

export const beehive = interior(
  "beehive",
  {
    name: "Beehive",
    about: "Walls of honeycomb, with pots of honey.",
    solids: "wood",
    keywords: "hive, bee hive, honeycomb, bees' nest, colmena, ruche, bienenstock, colmeia",
    outside: "garden",
  },
  wall("#ecd08f", plain, TOP),
  comb(),
  floor("#e9c68a", plain, ORANGE),
  oval(0, -20, 760, 90, pale("#e9c68a")),
  door(-790, -460, ORANGE, { arched: true, frame: LAMP }),
  seated("stool", 290, 130, 110, "right", stool(ORANGE)),
  stand("table", 540, 300, 130, table(240, OAK, at(-50, 0, jar(GOLD)), at(40, 0, jar(ORANGE))), surface("table", 240, DESK)),
  seated("stool", 790, 450, 110, "left", stool(ORANGE)),
);
