// Where people play and train.
import { ball, cone, goblet, row } from "../kit/clutter.mjs";
import { bunting, casement, door, plate, skyView, skyline, valance } from "../kit/fittings.mjs";
import { bench, bistroTable, chair, lowBench, lying, rack } from "../kit/furniture.mjs";
import { SUNNY, bough, distance, fence, lawn, palm, tree, treeline, verge } from "../kit/nature.mjs";
import { BLUE, BRIGHTS, CORAL, GLASS, GOLD, LAMP, LILAC, OAK, ORANGE, PINE, RED, SAND, SLATE, STEEL, TEAL, WHITE, WOOD, clear, dark, mix, pale } from "../kit/palette.mjs";
import { BOTTOM, band, boards, bricks, dado, flags, floor, paving, plain, planks, truss, wall } from "../kit/shell.mjs";
import { DESK, OFF, WALL, exterior, hang, interior, mark, seated, seatedAt, settle, shadow, spot, stand, surface, tall } from "../kit/stage.mjs";
import { archOutline, at, box, disc, discOutline, grid, layer, line, noted, path, poly, scatter, sized, spread, times, turned, withMirror } from "../kit/svg.mjs";

const dumbbell = (colour) => [line("M-30 -22H30", STEEL, 9), withMirror(box(32, 0, 22, 44, colour, 7))];

export const gym = interior(
  "gym",
  {
    name: "Gym",
    about: "Wall bars, weights, a punchbag and a basketball hoop.",
    keywords:
      "gymnasium, fitness, fitness studio, weight room, workout, yoga, yoga studio, dojo, dance studio, sports hall, basketball court, boxing, pe class, gimnasio, pilates studio, crossfit, boxing ring, spin class, physical therapy, physiotherapy, fitnessstudio, salle de sport, turnhalle, ginásio, academia | | bowling alley",
  },
  wall("#dfe6ee", bricks),
  dado("#b9d0de", plain, 150),
  [-350, 0, 350].map((x) => at(x, -1230, casement(280, 300, skyView, { columns: 2 }))),
  truss(CORAL, -1620),
  bunting(-560, 560, -1130),
  floor(PINE, boards),
  line("M-700 -20a700 96 0 0 1 1400 0a700 96 0 0 1 -1400 0M0 -170V420", clear(WHITE, 0.7), 9),
  door(-810, -470, CORAL, { porthole: true }),
  stand("wall bars", -470, OFF, 178, line(["M-130 0V-820M130 0V-820", spread(11, -70, -780, (y) => `M-130 ${y}h260`)], WOOD, 15)),
  hang(
    "hoop",
    -40,
    -60,
    -740,
    plate(290, 200, WHITE, 14),
    line("M-56 -24v-84H56v84Z", CORAL, 8),
    line("M-44 -14l16 90l28 -90l28 90l16 -90M-28 76H28M-36 30H36", "#ffffff", 4),
    line("M-54 -16H54", ORANGE, 11),
  ),
  hang("mirror", 450, 400, -400, plate(420, 440, STEEL), box(0, -12, 396, 416, GLASS, 4), line("M-130 -220l130 -150M-90 -160l200 -226", WHITE, 14)),
  stand(
    "weights",
    450,
    400,
    160,
    rack(440, 260, 2, SLATE, (w, i) => row(w, 128, (colour) => sized(0, 0, 1.4, dumbbell(dark(colour))), i * 4)),
    spot("mark weights", -300, 50, 120, 480, { facing: "right", roles: "trainer, coach, instructor" }),
  ),
  hang(
    "punchbag",
    820,
    OFF,
    -350,
    line("M0 -380V-1300", SLATE, 6),
    box(0, 0, 140, 380, RED, 50),
    box(0, -260, 140, 30, WHITE),
    box(-46, -30, 18, 200, pale(RED, 0.2), 9),
  ),
  stand("ball", 690, OFF, 110, shadow(170), ball(84, LILAC)),
  settle("bench", -290, -170, 110, lowBench(CORAL)),
  stand(
    "vaulting box",
    110,
    140,
    150,
    shadow(250),
    poly(PINE, -116, 0, -90, -200, 90, -200, 116, 0),
    line("M-104 -66H104M-96 -132H96M-20 -40h40M-20 -106h40", WOOD, 7),
    box(0, -192, 200, 36, OAK, 16),
    surface("box", 200, DESK + 3),
  ),
);

const swings = () => [shadow(700), line("M-340 0L-290 -700L-240 0M240 0L290 -700L340 0", TEAL, 18), line("M-300 -700H300", CORAL, 22)];

const slide = () => [
  shadow(640),
  line(["M120 0V-620M280 0V-620", spread(4, -80, -320, (y) => `M120 ${y}h160`)], BLUE, 16),
  poly(CORAL, 84, -610, 200, -740, 316, -610),
  box(200, -390, 190, 110, GOLD, 10),
  line("M110 -400C-40 -400 -60 -40 -300 -30", "#f3b860", 42),
  line("M110 -420C-40 -420 -60 -60 -300 -50", pale(GOLD), 10),
];

const kite = () => [
  line("M0 90q-50 90 10 170t-50 190", WHITE, 3),
  poly(CORAL, 0, -90, 66, -20, 0, 90, -66, -20),
  poly(GOLD, 0, -90, 66, -20, -66, -20, 0, 90, 0, -20),
];

export const playground = exterior(
  "playground",
  {
    name: "Playground",
    about: "Swings, a slide and a bench, by a school's fence.",
    solids: "wood",
    keywords: "schoolyard, school yard, recess, swings, swing set, sandbox, sandpit, play area, skate park, jungle gym, spielplatz, parque infantil, school gate, school gates, school grounds, school entrance, patio de la escuela, patio del colegio, recreo, cour de récréation, schulhof, pausenhof, parquinho, cour de l'école, cour d'école, pátio da escola | | outdoor court",
  },
  distance({ sun: [80, -860] }, skyline(-960, 960, -240, 420, "#c9dfea", 4), treeline(-290, 80, "#b0d8a8", 3), turned(-380, -1230, -14, kite())),
  lawn("#f0d9b0"),
  at(
    0,
    -195,
    times(5, (i) => at(i * 384 - 768, 0, fence(384, pale(BRIGHTS[i], 0.45), 150))),
  ),
  stand("tree", 900, 560, 182, tree("#f0bd6c", 900)),
  bough("#f0bd6c"),
  stand("slide", 520, 330, 150, slide(), spot("mark slide", -360, 40, 120, 400, { facing: "right" })),
  stand("swings", -540, -220, 124, swings()),
  [-1, 1].map((way) =>
    seated("swing", -540 + way * 116, -220 + way * 116, 120, way < 0 ? "right" : "left", [
      line("M-52 -120V-690M52 -120V-690", SLATE, 5),
      box(0, -106, 132, 20, way < 0 ? GOLD : RED, 9),
    ]),
  ),
  stand("ball", 800, OFF, 70, shadow(90), ball(42, CORAL)),
  seated("bench", -20, OFF, 150, "left", bench(WOOD, SLATE, 300)),
  verge(),
);

const floodlight = () => [
  box(0, 0, 22, 1200, STEEL),
  layer("lamplight", disc(0, -1260, 230, clear(LAMP, 0.14))),
  box(0, -1190, 230, 140, SLATE, 14),
  layer(
    "glow",
    path(
      grid(3, -70, 70, 2, -1292, -1228, (x, y) => discOutline(x, y, 24)),
      LAMP,
    ),
  ),
];

export const sportsField = exterior(
  "sports_field",
  {
    name: "Sports field",
    about: "A pitch with a goal, a bench and a crowd in the stand.",
    ambience: "chatter",
    keywords:
      "stadium, arena, football pitch, football field, soccer field, soccer pitch, playing field, baseball field, ballpark, sideline, sidelines, dugout, bleachers, racetrack, race track, running track, finish line, starting line, sports day, estadio, stade, stadion, tennis court, cricket pitch, rugby pitch, basketball game, football game, soccer game, little league, marathon, olympics | pitch, track, race, match",
  },
  distance(
    { sun: [0, -1380] },
    withMirror(at(400, -300, floodlight())),
    band(-690, -200, "#c3cce0"),
    times(4, (i) => [
      BRIGHTS.slice(0, 5).map((colour, k) =>
        path(
          times(6, (n) => [
            discOutline(-930 + (n * 5 + ((k * 2 + i) % 5)) * 64 + (i % 2) * 20, -650 + i * 86, 15),
            archOutline(-930 + (n * 5 + ((k * 2 + i) % 5)) * 64 + (i % 2) * 20, -600 + i * 86, 44, 36),
          ]),
          mix(colour, "#c3cce0", 0.35),
        ),
      ),
      band(-604 + i * 86, -584 + i * 86, "#d9e0ee"),
    ]),
    valance(-706, BLUE),
    bunting(-400, 400, -1200),
  ),
  times(6, (i) => at(i * 320 - 800, -200, box(0, 0, 320, 110, pale(BRIGHTS[i], 0.35)), line("M-80 -56H80", WHITE, 16))),
  band(-200, BOTTOM, SUNNY),
  [-140, -20, 140].map((y, i) => band(y, y + 50 + i * 24, "#aad98f")),
  line("M-960 -160H960M-380 -20a380 70 0 0 1 760 0a380 70 0 0 1 -760 0M0 -160V420", clear(WHITE, 0.8), 7),
  stand(
    "goal",
    620,
    430,
    150,
    line([spread(12, -280, 280, (x) => `M${x} 0V-500`), spread(10, -50, -470, (y) => `M-300 ${y}H300`)], clear(WHITE, 0.6), 3),
    line("M-310 0V-510H310V0", "#ffffff", 20),
    spot("mark goal", 0, 30, 160, 480, { facing: "left", roles: "goalkeeper, goalie", words: "net" }),
  ),
  settle("bench", -560, -270, 120, lowBench(BLUE), { roles: "coach, substitute" }),
  stand("cone", -230, OFF, 130, sized(0, 0, 0.6, cone())),
);

const parasol = (colour) => [
  line("M0 0V-720", SAND, 11),
  path("M-260 -620Q-200 -780 0 -780T260 -620Z", colour),
  path("M-130 -620Q-100 -770 0 -780Q100 -770 130 -620Z", WHITE),
  path("M-44 -620Q-34 -770 0 -780Q34 -770 44 -620Z", colour),
];

const hotel = () => [
  box(0, 0, 760, 1060, "#f6e3d3"),
  box(0, -1050, 820, 44, CORAL, 10),
  grid(3, -230, 230, 4, -830, -170, (x, y) => [box(x, y, 150, 160, "#b7dbe8", 6), layer("lamplight", box(x, y, 150, 160, "#ffe29a", 6)), box(x, y + 10, 190, 64, WHITE, 6)]),
];

export const pool = exterior(
  "pool",
  {
    name: "Pool",
    about: "The side of a swimming pool, with a lounger and a parasol.",
    solids: "stone",
    ambience: "stream",
    keywords: "swimming pool, poolside, pool party, water park, lido, swimming lesson, piscina, piscine, schwimmbad",
  },
  distance({ sun: [-80, -850] }, tall(at(160, -480, hotel())), treeline(-520, 90, "#a5d3a4", 2)),
  wall(WHITE, planks, -500, -400),
  band(-410, -380, "#f0e2cc"),
  band(-384, -WALL, "#8fd6e6"),
  line(
    [-340, -280].map((y) => `M-960 ${y}H960`),
    clear(WHITE, 0.5),
    6,
  ),
  line(
    scatter(10, 3, [-920, -360, 880, -210], (x, y) => `M${x} ${y}q14 -9 28 0t28 0`),
    "#e3f7f8",
    4,
  ),
  layer("ambient bob", line("M130 -290a62 22 0 0 1 124 0a62 22 0 0 1 -124 0", CORAL, 26)),
  paving("#f3e3cb", flags),
  band(-WALL - 6, -WALL + 16, WHITE),
  line("M-60 -176v-130q0 -40 -30 -40t-30 50M40 -176v-130q0 -40 -30 -40t-30 50", STEEL, 11),
  stand("palm", -880, -540, 170, palm(880, 150)),
  stand("parasol", 560, 270, 130, parasol(TEAL)),
  noted(
    "lounger",
    { depth: 122, narrow: 250 },
    sized(
      -520,
      -120,
      0.88,
      shadow(640),
      line("M-220 -110L-250 -4M230 -110L260 -4", WOOD, 14),
      box(0, -104, 620, 36, GOLD, 16),
      box(-250, -136, 120, 34, WHITE, 16),
      lying("lounger", { words: "sunbed, deck chair" }),
    ),
  ),
  seatedAt("table", 560, 270, 115, { width: 230, art: bistroTable(230, WHITE, at(50, 0, goblet(ORANGE))), chair: chair(CORAL, SLATE) }),
  mark("water", -20, -20, 150, { words: "pool, edge", roles: "lifeguard, swimmer" }),
);
