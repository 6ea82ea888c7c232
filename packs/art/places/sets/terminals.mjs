// Where journeys begin.
import { bell, suitcase, till } from "../kit/clutter.mjs";
import { casement, clock, door, plate, townView } from "../kit/fittings.mjs";
import { bench, counter, waitingSeats } from "../kit/furniture.mjs";
import { BLUE, CORAL, CREAM, GOLD, INK, LIME, OAK, SLATE, STEEL, TEAL, WHITE, WOOD, dark } from "../kit/palette.mjs";
import { band, beam, bricks, column, flags, floor, paving, truss, wall } from "../kit/shell.mjs";
import { OFF, WALL, hang, interior, mark, servedAt, settle, stand } from "../kit/stage.mjs";
import { at, box, discOutline, layer, line, path, poly, sized, spread, times, turned, withMirror } from "../kit/svg.mjs";

const timetable = (w, h) =>
  times(5, (i) =>
    at(
      0,
      -h + 52 + (i * (h - 50)) / 5,
      line(`M${-w * 0.44} 0h${w * 0.12}`, GOLD, 13),
      line(`M${-w * 0.24} 0h${w * (0.3 + 0.07 * (i % 3))}`, "#e3e9f5", 13),
      line(`M${w * 0.32} 0h${w * 0.12}`, i === 2 ? CORAL : LIME, 13),
    ),
  );

const carriage = (colour) => [
  box(0, 0, 1100, 560, CREAM, 70),
  box(0, 0, 1100, 220, colour, 12),
  box(0, -220, 1100, 20, GOLD),
  box(0, -530, 1020, 44, STEEL, 22),
  [-410, -220, 220, 410].map((x) => [box(x, -280, 156, 180, "#b7dbe8", 24), layer("lamplight", box(x, -280, 156, 180, "#ffe9b0", 24))]),
  box(0, -14, 210, 480, dark(colour, 0.08), 18),
  withMirror(box(50, -260, 70, 190, "#b7dbe8", 16)),
  box(0, -14, 5, 480, dark(colour, 0.3)),
];

export const station = interior(
  "station",
  {
    name: "Station",
    about: "A platform under a glass roof, with a train, a clock and a ticket desk.",
    solids: "stone",
    ambience: "chatter",
    keywords:
      "train station, railway station, railway, platform, train platform, subway, subway station, metro, underground station, tube station, bus station, tram stop, estación, gare, bahnhof, estação, estación de tren, estación de autobuses, estación de trenes, andén, taquilla, guichet, quai, gare routière, fahrkartenschalter, bahnsteig, hauptbahnhof, rodoviária, bilheteria, ticket counter, ticket window, ticket barrier | station | ticket machine",
  },
  wall("#e6cdb2", bricks),
  [-640, 0, 640].map((x) => at(x, -1060, casement(540, 620, townView, { arched: true, columns: 4, rows: 3, frame: "#8fb0ab" }))),
  band(-260, -WALL, INK),
  [-130, 990].map((x) => at(x + 70, -214, carriage(TEAL))),
  paving("#d3ccc8", flags),
  band(-WALL, -160, GOLD),
  hang("ticket hall", -830, -490, -WALL, box(0, 0, 380, 860, "#dfb79c"), at(0, 0, box(180, 0, 30, 860, "#cfa68e"))),
  door(-810, -470, "#7fa39e", { glazed: true, frame: CREAM }),
  beam("#7fa39e", -985),
  stand("pillar", 330, OFF, 155, column("#7fa39e", 985, 46)),
  hang("clock", -330, -170, -870, line("M0 0V-120", INK, 8), clock(78, INK)),
  hang(
    "departures",
    20,
    220,
    -800,
    line("M-130 -100V-190M130 -100V-190", INK, 5),
    box(0, 0, 360, 150, INK, 12),
    layer("glow", sized(0, -6, 0.5, timetable(660, 290))),
  ),
  settle("bench", -250, -170, 115, bench(WOOD, "#6f8f8c")),
  stand("luggage", 50, OFF, 100, suitcase(CORAL)),
  servedAt("ticket desk", 720, 400, 85, {
    width: 320,
    art: counter(320, OAK, CREAM, at(100, 0, bell())),
    post: "tickets",
    roles: "clerk, conductor, guard, agent",
    words: "counter",
  }),
  mark("train", 190, 120, 140, { words: "platform" }),
);

const airliner = () => [
  poly(CORAL, 190, -110, 270, -230, 320, -230, 290, -100),
  path("M-320 -60Q-300 -128 -200 -128H300Q290 -50 160 -40H-260Q-320 -40 -320 -60Z", "#ffffff"),
  poly(STEEL, -70, -70, 50, -70, 140, -14, 90, -14),
  path(
    spread(10, -190, 170, (x) => discOutline(x, -98, 8)),
    BLUE,
  ),
  path("M-296 -92q16 -22 50 -22v22Z", SLATE),
  line("M-200 -40v30M20 -40v30", SLATE, 9),
];

export const airport = interior(
  "airport",
  {
    name: "Airport",
    about: "A departure gate with an aeroplane beyond the glass.",
    solids: "metal",
    ambience: "chatter",
    keywords:
      "terminal, departure gate, departure lounge, boarding gate, departures, arrivals, baggage claim, passport control, customs, security check, runway, aeropuerto, aéroport, flughafen, aeroporto, airport lounge, airport gate, airport security, airport information desk, airport check in, check in desk, check in counter, immigration, duty free, aduana, douane, alfândega",
  },
  wall("#dde5ee"),
  at(
    0,
    -1130,
    casement(1800, 460, (w) => turned(60, -150, 14, sized(0, 0, 0.6, airliner())), { columns: 6, rows: 1, frame: STEEL }),
  ),
  truss(WHITE, -1630),
  beam(STEEL, -1010),
  floor("#c5cddc", flags),
  hang(
    "window",
    180,
    390,
    -350,
    casement(
      1400,
      560,
      (w, h) => [
        box(0, 0, w, 170, "#b7dfbf"),
        box(0, 0, w, 120, "#b9bfcf"),
        line("M-660 -40h120m100 0h120m100 0h120m100 0h120m100 0h120m100 0h120", WHITE, 7),
        at(520, -160, box(0, 0, 44, 200, CREAM), box(0, -190, 110, 60, SLATE, 14)),
        sized(-200, -60, 1.15, airliner()),
      ],
      { columns: 5, rows: 1, frame: STEEL },
    ),
  ),
  door(-810, -470, STEEL, { glazed: true, words: "gate" }),
  hang(
    "sign",
    -810,
    -470,
    -820,
    plate(230, 90, GOLD),
    line("M-10 -45h80l-24 -22m24 22l-24 22", INK, 10),
    turned(-62, -45, 90, path("M0 -30l6 22l26 14v8l-26 -8v14l8 10h-28l8 -10v-14l-26 8v-8l26 -14Z", INK)),
  ),
  hang(
    "departures",
    560,
    300,
    -770,
    line("M-120 -100V-240M120 -100V-240", SLATE, 6),
    box(0, 0, 360, 180, INK, 12),
    layer("glow", sized(0, -8, 0.5, timetable(660, 340))),
  ),
  settle("chair", -300, -190, 110, waitingSeats(BLUE), { roles: "passenger, traveller, traveler" }),
  stand("luggage", -10, 70, 100, suitcase(GOLD)),
  servedAt("desk", 600, 370, 80, {
    width: 400,
    art: counter(400, BLUE, WHITE, at(130, 0, till())),
    post: "check in",
    roles: "agent, attendant, officer, clerk, pilot, guard",
    words: "counter",
  }),
  mark("queue", 290, 90, 25, { facing: "right", roles: "passenger, tourist", words: "line" }),
  mark("window", 130, OFF, 140),
);
