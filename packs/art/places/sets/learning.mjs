// Where people learn.
import { ball, bell, books, carton, flask, globe, jar, microscope, monitor, papers, pile, retort, row, rubberPlant, seedling, tableLamp, testTubes, trophy } from "../kit/clutter.mjs";
import { amphora } from "../kit/features.mjs";
import { abstract, botanical, bunting, casement, clock, countryView, display, door, landscape, picture, pinboard, plate, shelf, skyView, star, writing } from "../kit/fittings.mjs";
import { bookcase, chair, counter, cupboards, desk, ladder, lockers, lowBench, lowTable, shelving, stool, table, tap } from "../kit/furniture.mjs";
import { BLUE, BRIGHTS, CORAL, CREAM, GLASS, GOLD, LILAC, LIME, MINT, OAK, PINE, RED, SAGE, SLATE, STEEL, TEAL, WALNUT, WHITE, WOOD, clear, pale } from "../kit/palette.mjs";
import { attic, boards, checks, column, dado, floor, gallery, panels, pipe, plain, rug, stripes, tiles, upstairs, wall } from "../kit/shell.mjs";
import { COUNTER, DESK, OFF, hang, interior, mark, seatedAt, servedAt, settle, shadow, spot, stand, surface } from "../kit/stage.mjs";
import { at, box, cycle, disc, discOutline, grid, layer, line, path, sized, spread, times, turned, withMirror } from "../kit/svg.mjs";

const pupilDesk = (...things) => ({
  width: 210,
  art: table(210, PINE, things),
  chair: chair(TEAL, SLATE),
  left: null,
  right: { roles: "student, pupil, child, kid" },
});

export const classroom = interior(
  "classroom",
  {
    name: "Classroom",
    about: "Pupils' desks before a blackboard, with a globe, bunting and paintings.",
    keywords:
      "lesson, lecture, lecture hall, schoolroom, kindergarten, preschool, university, college, homeroom, exam, detention, academy, science class, aula, escuela, clase, école, classe, schule, klassenzimmer, escola, art class, art room, music class, parents evening, parent teacher conference, spelling bee, circle time, language school, salón de clases, sala de aula, salle de classe, colegio, collège, lycée, universidad, université, universität, universidade, unterricht, klasse, deutschkurs, sprachschule, math class, maths class, history class, english class, show and tell, staff training, klassenraum | class, school | number line, math land, maths land, number land, alphabet land, blackboard, chalkboard",
  },
  wall("#f8e7bd", stripes),
  dado(MINT),
  attic(
    "#f3dfb4",
    at(0, -400, clock(130, TEAL)),
    at(-330, 0, bookcase(300, 300)),
    at(300, 0, carton(190, 150), at(0, -150, globe())),
    at(20, 0, lowTable(240, CORAL, pile())),
  ),
  floor(WOOD, boards),
  display(
    "blackboard",
    -130,
    70,
    { frame: WOOD, face: "#6c8f84", words: "board, chalkboard, whiteboard" },
    line(
      "M-260 -270l26 -60l26 60m-42 -18h32M-170 -330v60q50 -4 12 -32q30 -26 -12 -28M-60 -322q-48 -14 -46 24t46 22M100 -90L180 -230L260 -90Z",
      "#e4eee6",
      7,
    ),
    writing(-260, -200, 270, 4, "#a9c2b8", 38),
    star(230, -300, 30, GOLD),
    box(0, 26, 700, 14, OAK, 6),
  ),
  hang("window", 690, OFF, -470, casement(380, 390, countryView, { columns: 3 })),
  door(-800, -440, CORAL, { glazed: true }),
  hang("clock", 350, OFF, -830, clock(52)),
  hang("painting", 350, OFF, -530, turned(0, 0, 4, picture(150, 180, landscape, GOLD))),
  hang("painting", -570, OFF, -620, turned(0, 0, -4, picture(120, 150, botanical, TEAL))),
  bunting(-960, 0, -1010, 44),
  bunting(0, 960, -1010, 44),
  stand(
    "cubbies",
    700,
    OFF,
    168,
    shelving(440, 250, 2, PINE, (w, i) => (i ? row(w, 98, (colour) => box(0, 0, 84, 66, colour, 8)) : books(w, 4))),
    at(140, -250, seedling()),
  ),
  seatedAt("desk", -330, OFF, 125, {
    width: 280,
    art: desk(280, WOOD, at(60, 0, globe()), at(-60, 0, pile(2))),
    chair: chair(CORAL),
    left: { roles: "teacher, professor" },
    right: null,
    words: "teacher's desk",
  }),
  seatedAt("desk", 170, -70, 80, pupilDesk(papers())),
  seatedAt("desk", 590, 280, 80, pupilDesk(pile(2))),
  mark("front", -90, -310, 110, { facing: "right", roles: "teacher, professor, tutor, lecturer, instructor, presenter" }),
  mark("window", 840, OFF, 130, { facing: "left" }),
);

const atom = (r) => [
  times(3, (i) => turned(0, 0, i * 60, line(`M${-r} 0a${r} ${r * 0.38} 0 0 1 ${2 * r} 0a${r} ${r * 0.38} 0 0 1 ${-2 * r} 0`, TEAL, r / 14))),
  disc(0, 0, r / 6, CORAL),
];

const glassware = (w, seed) => row(w, 84, (colour, i) => cycle([flask, retort, jar], i + seed)(colour), seed);

const bubbling = (colour) => layer("ambient bob", path([discOutline(-14, 0, 10), discOutline(16, -44, 14), discOutline(-6, -96, 8)], colour));

const vat = (colour) => [
  shadow(240),
  box(0, 0, 210, 110, SLATE, 12),
  layer("glow", box(0, -110, 176, 360, "#e3f4f4"), box(0, -110, 176, 290, pale(colour, 0.2)), at(0, -210, bubbling(WHITE))),
  line("M-58 -150v-280", clear(WHITE, 0.6), 12),
  box(0, -466, 210, 56, SLATE, 16),
  row(150, 48, (each) => disc(0, -56, 12, each)),
];

export const laboratory = interior(
  "laboratory",
  {
    name: "Laboratory",
    about: "A bench of flasks, a microscope and a bubbling tank.",
    solids: "metal",
    ambience: "machinery",
    keywords:
      "lab, science, science lab, chemistry, research, experiment, science fair, clean room, lair, laboratorio, labor, laboratoire, chemistry class, physics lab, chemistry lab, science room | | inside an atom, test tube, beaker, periodic table",
  },
  wall("#d9ebe8"),
  dado("#b5d6d6", tiles, 320),
  gallery(
    "#c8dfe0",
    tiles,
    STEEL,
    [
      [-480, LILAC],
      [480, CORAL],
    ].map(([x, colour]) => [
      pipe(`M${x} -300V-640H0`, STEEL, 34),
      at(x, 0, box(0, 0, 260, 440, STEEL, 90), box(0, -130, 120, 220, pale(colour), 50)),
    ]),
    at(0, -400, disc(0, 0, 200, WHITE), atom(160)),
  ),
  floor("#c9d3de", checks),
  pipe("M-960 -965H560Q610 -965 610 -915V-600", STEEL),
  door(-800, -450, STEEL, { porthole: true }),
  hang(
    "elements",
    -380,
    OFF,
    -600,
    plate(400, 260, WHITE),
    grid(
      9,
      -164,
      164,
      5,
      -200,
      -30,
      (x, y, column, i) => (i > 1 || column < 1 + i || column > 7 - 3 * i) && box(x, y, 35, 35, pale(cycle(BRIGHTS, column >> 1), 0.2), 4),
    ),
  ),
  hang("shelves", 170, 40, -800, shelf(480, WHITE, glassware(440, 0)), at(0, 160, shelf(480, WHITE, glassware(440, 4)))),
  stand("cupboards", 150, OFF, 170, cupboards(620, "#e3edf0", SLATE, at(220, 0, tap()), at(-200, 0, monitor()))),
  stand("tank", 610, 430, 160, vat(LIME), spot("mark machine", -190, 40, 120, 480, { facing: "right", words: "tank" })),
  stand("cabinet", 850, OFF, 165, shelving(220, 620, 4, WHITE, glassware, "#c5dbe2")),
  seatedAt("bench", -180, -30, 90, {
    width: 440,
    art: desk(440, WHITE, at(-110, 0, microscope()), at(10, 0, testTubes()), at(120, 0, flask(CORAL))),
    chair: stool(TEAL, SLATE),
    called: "stool",
    left: { roles: "scientist, researcher, chemist" },
    words: "table, workbench, microscope",
  }),
  mark("experiment", 240, 300, 50, { facing: "left", roles: "scientist, professor, inventor" }),
);

export const library = interior(
  "library",
  {
    name: "Library",
    about: "Two storeys of books, with a reading table and a lending desk.",
    keywords:
      "bookshop, bookstore, book shop, book store, reading room, archive, archives, stacks, book club, study hall, biblioteca, bibliothèque, bibliothek, librería, librairie, buchhandlung, bücherei, livraria",
  },
  wall("#b9cfb8", stripes),
  gallery(
    "#aec5ae",
    plain,
    OAK,
    withMirror(at(480, 0, bookcase(500, 720))),
    at(0, -170, casement(300, 540, skyView, { arched: true, rows: 3, frame: CREAM })),
  ),
  floor(WOOD, boards, OAK),
  rug(-100, 1100, CORAL),
  door(-810, -470, OAK, { glazed: true, frame: WALNUT }),
  hang("window", 20, OFF, -450, casement(250, 460, countryView, { arched: true, rows: 3, frame: CREAM })),
  stand("bookcase", -390, -100, 176, bookcase(520, 940)),
  stand("bookcase", 430, 345, 176, bookcase(520, 940)),
  stand("bookcase", 820, OFF, 176, bookcase(380, 940)),
  stand("ladder", 290, OFF, 160, ladder(800, PINE)),
  seatedAt("table", -240, -210, 85, {
    width: 300,
    art: table(300, WOOD, at(-40, 0, pile()), at(70, 0, sized(0, 0, 0.8, tableLamp(SAGE)))),
    chair: chair(GOLD, WALNUT),
    left: { roles: "reader, student" },
  }),
  servedAt("desk", 640, 360, 70, {
    width: 380,
    art: counter(380, "#8fae96", PINE, at(-120, 0, pile(4)), at(130, 0, bell())),
    post: "till",
    roles: "librarian, clerk, bookseller",
    words: "counter",
  }),
  mark("shelves", 150, 120, 135, { facing: "right", words: "shelf, bookshelf, bookcase, books" }),
);

const plinth = (h, ...things) => [
  shadow(210),
  box(0, 0, 150, h, WHITE),
  box(56, 0, 38, h, CREAM),
  box(0, 0, 180, 26, CREAM, 5),
  box(0, 20 - h, 180, 20, CREAM, 5),
  at(0, -h, things),
];

const skeleton = () => [
  line(
    [
      "M-420 -60Q-200 -40 -80 -170Q60 -260 180 -190Q260 -200 280 -330",
      spread(6, -70, 130, (x) => `M${x} ${-216 + Math.abs(x - 50) * 0.3}q-22 60 6 110`),
      "M-90 -160l-40 80l40 50l-10 40h44M160 -190l30 90l-20 100h44",
    ],
    WHITE,
    17,
  ),
  path("M250 -340q0 -70 70 -64l100 26q14 30 -10 40h-90l80 22q0 22 -30 20Z", WHITE),
  disc(310, -372, 13, SLATE),
];

export const museum = interior(
  "museum",
  {
    name: "Museum",
    about: "Paintings, a vase on a plinth and a dinosaur's bones.",
    solids: "stone",
    keywords: "gallery, art gallery, art museum, exhibition, exhibit, auction, museo, musée, museu | | planetarium",
  },
  wall("#a9c3c9"),
  dado("#e9e2d4", panels, 130),
  gallery("#9fb9c3", plain, CREAM, withMirror(at(640, 0, column(CREAM, 860))), sized(0, -130, 1.25, skeleton()), box(0, 0, 900, 130, SLATE, 8)),
  floor(PINE, boards),
  door(-810, -470, CREAM, { frame: WHITE }),
  hang("painting", -370, -140, -520, picture(300, 360, abstract, GOLD)),
  hang("painting", 20, 270, -540, picture(360, 280, landscape, GOLD)),
  stand("bones", 580, OFF, 172, shadow(700), box(0, 0, 680, 190, SLATE, 8), sized(0, -196, 0.95, skeleton())),
  stand("plinth", 110, 400, 140, plinth(COUNTER, amphora()), surface("plinth", 180, COUNTER, { station: "exhibit", words: "vase" })),
  settle("bench", -300, -110, 100, lowBench(RED)),
  mark("exhibit", 290, 240, 70, { facing: "left", roles: "guide, curator, guard" }),
  mark("painting", -30, 80, 140, { words: "picture" }),
);

export const hallway = interior(
  "hallway",
  {
    name: "Hallway",
    about: "A school corridor with lockers, a notice board and a trophy case.",
    ambience: "chatter",
    keywords:
      "school hallway, school corridor, school hall, lockers, locker room, changing room, high school hallway, high school corridor, schulflur, pasillo de la escuela | high school, middle school, campus",
    outside: "playground",
  },
  wall("#f3ead2"),
  dado("#b9d3c6", plain, 260),
  upstairs(
    "#e3ebdc",
    plain,
    WHITE,
    [-440, 0, 440].map((x) => at(x, -280, casement(320, 380, countryView))),
    at(-220, 0, lowBench()),
    at(300, 0, rubberPlant()),
  ),
  floor("#d3c9c0", checks, SAGE),
  door(-810, -470, CORAL, { glazed: true }),
  stand("lockers", -310, -40, 172, lockers(5, BLUE), spot("mark locker", 0, 50, 120, 480, { words: "lockers" })),
  stand("lockers", 800, OFF, 172, lockers(3, BLUE)),
  hang("notices", 190, 390, -540, pinboard(300, 220)),
  hang("clock", 190, 200, -860, clock(52, SLATE)),
  stand(
    "trophies",
    500,
    OFF,
    170,
    shelving(230, 620, 4, WOOD, (w, i) => row(w, 88, (colour, k) => ((i + k) % 3 ? trophy() : ball(34, colour))), GLASS),
  ),
  bunting(-620, 20, -920),
  bunting(360, 960, -920),
  settle("bench", 190, 250, 120, lowBench(PINE, 460)),
  stand("table", 760, -190, 110, table(200, PINE, pile()), surface("table", 200, DESK)),
);
