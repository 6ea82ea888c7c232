// Rooms of a home.
import { ball, books, bottle, carton, deskLamp, dish, fruitBowl, greenery, hangingPlant, jar, kettle, loaf, mug, palmPlant, pile, produce, row, rubberPlant, saucepan, seedling, steam, suitcase, tableLamp, teddy, trailingPlant, vase } from "../kit/clutter.mjs";
import { abstract, botanical, casement, clock, countryView, display, door, fairyLights, heart, landscape, picture, shelf, skyView, star, townView } from "../kit/fittings.mjs";
import { armchair, barrel, bedstead, bookcase, chair, clothedTable, cooker, crate, cupboardDoors, cupboards, cushion, desk, drawers, floorLamp, fridge, lowTable, lying, shelving, sofa, stool, tap, wallCupboards } from "../kit/furniture.mjs";
import { cloud } from "../kit/nature.mjs";
import { BLUE, CORAL, CREAM, GLASS, GOLD, INK, MINT, OAK, ORANGE, PINE, PINK, RED, SAGE, SAND, SHADOW, SLATE, STEEL, TEAL, WHITE, WOOD, dark, pale } from "../kit/palette.mjs";
import { attic, boards, checks, dado, dots, floor, pipe, planks, rug, stripes, tiles, upstairs, wall } from "../kit/shell.mjs";
import { COUNTER, OFF, SEAT, hang, interior, mark, seat, seated, seatedAt, shadow, spot, stand, surface } from "../kit/stage.mjs";
import { arch, at, box, disc, discOutline, layer, line, noted, oval, path, poly, scatter, sized, spread, turned, withMirror } from "../kit/svg.mjs";

const lumber = () => [
  at(
    0,
    -330,
    disc(0, -90, 120, WHITE),
    layer("outside", layer("sky", disc(0, -90, 98, "#b4e0f2")), sized(0, -50, 0.36, cloud())),
    line("M-100 -90H100M0 -190V10", WHITE, 12),
  ),
];

const utensils = () => [
  line("M-110 0H110", OAK, 8),
  line("M-76 0v70M-20 0v66M50 0v40", SLATE, 7),
  oval(-76, 84, 16, 20, SLATE),
  box(-20, 104, 30, 42, WOOD, 5),
  disc(50, 80, 46, INK),
  disc(50, 80, 35, SLATE),
];

export const kitchen = interior(
  "kitchen",
  {
    name: "Kitchen",
    about: "A tiled kitchen with a stove, a sink, a fridge and a breakfast table.",
    keywords:
      "kitchenette, galley, pantry, break room, breakroom, staff room, dining room, breakfast table, dinner table, cooking show, cocina, cuisine, küche, cozinha, restaurant kitchen, office kitchen, test kitchen, kitchen table, kitchen island, breakfast nook, breakfast bar, dinette, kitchen counter, kitchen sink, dining table, family dinner, thanksgiving dinner, salle à manger, esszimmer, sala de jantar, staff kitchen, staff lounge, teachers' lounge, teacher's lounge, scullery | table, breakfast",
  },
  wall("#f9e9c4"),
  wall("#d3e8e4", tiles, -630),
  attic(
    "#f3dfb4",
    lumber(),
    at(
      -380,
      0,
      shelving(300, 270, 2, OAK, (w, i) => row(w, 66, jar, i)),
    ),
    at(-40, 0, produce(220, RED)),
    at(240, 0, barrel(200)),
    at(470, 0, crate()),
  ),
  floor("#e0b9a0", checks),
  door(-810, -470, "#9cc3bd", { glazed: true }),
  hang("clock", -810, -460, -870, clock(48)),
  hang("window", 130, 200, -520, casement(330, 330, countryView, { blind: CORAL }), at(110, 2, seedling(WHITE))),
  hang("cupboards", 490, OFF, -690, wallCupboards(280, "#9cc3bd", 220)),
  hang(
    "hood",
    -230,
    -160,
    -690,
    box(0, -80, 90, 270, STEEL),
    poly(pale(STEEL), -130, -14, -50, -96, 50, -96, 130, -14),
    box(0, 0, 270, 22, STEEL, 8),
  ),
  hang("jars", -500, OFF, -790, shelf(220, WOOD, row(200, 64, jar)), at(0, 90, sized(0, 0, 0.9, utensils()))),
  stand("cupboards", -470, OFF, 170, cupboards(340, "#9cc3bd", PINE, at(-70, 0, loaf()), at(70, 0, kettle(GOLD)))),
  stand(
    "stove",
    -230,
    -160,
    168,
    cooker(saucepan(), at(0, -96, steam())),
    spot("mark stove", 190, 40, 120, 330, { facing: "left", roles: "cook, chef, baker", words: "cooker, oven, hob, pan, pot" }),
  ),
  stand(
    "cupboards",
    250,
    320,
    170,
    cupboards(920, "#9cc3bd", PINE, at(-110, 0, tap()), at(200, 0, row(150, 50, bottle)), at(370, 0, dish(BLUE))),
    spot("mark sink", 30, 40, 120, 330, { facing: "left" }),
    surface("counter", 900, COUNTER, { station: "sink" }),
  ),
  stand(
    "fridge",
    790,
    OFF,
    160,
    fridge(),
    at(0, -640, trailingPlant(CORAL)),
    spot("mark fridge", -210, 30, 120, 560, { facing: "right", words: "refrigerator, freezer" }),
  ),
  seatedAt("table", 400, 210, 60, { width: 320, art: clothedTable(320, CORAL, fruitBowl()), chair: chair(GOLD) }),
);

export const bedroom = interior(
  "bedroom",
  {
    name: "Bedroom",
    about: "A bed under fairy lights, with a desk by the window and a wardrobe.",
    keywords:
      "bed, dorm, dormitory, dorm room, hotel room, motel room, guest room, bedchamber, nursery, sleepover, bedtime, dormitorio, habitación, chambre, schlafzimmer, quarto, hotel suite, bridal suite, kinderzimmer, hotelzimmer, recámara, cuarto, under the bed, kid's room, child's room, teenager's room, bunk bed, walk in closet | chamber",
  },
  wall("#d5cfe8", dots),
  dado("#efe8f0", planks, 170),
  attic(
    "#cfc8e4",
    lumber(),
    at(-400, 0, crate(240, 150, TEAL), at(0, -150, sized(0, 0, 1.4, teddy()))),
    at(-120, 0, ball(54, CORAL)),
    at(150, 0, suitcase(GOLD)),
    at(400, 0, bookcase(280, 290)),
  ),
  floor(PINE, boards),
  rug(-40, 1150, PINK),
  door(-810, -470, WHITE, { frame: "#efe8f0" }),
  hang("window", 440, 290, -520, casement(280, 330, countryView, { curtains: GOLD })),
  hang(
    "pictures",
    -200,
    -110,
    -560,
    at(-140, 0, picture(150, 190, abstract, WHITE)),
    at(50, -40, picture(190, 150, landscape)),
    star(200, -60, 30, GOLD),
  ),
  fairyLights(-620, 180, -900, 70),
  stand(
    "wardrobe",
    830,
    OFF,
    168,
    shadow(300),
    cupboardDoors(280, 700, "#ecd2ae", 0.48),
    box(0, -694, 304, 24, WOOD, 8),
    at(-40, -718, carton(140, 76, TEAL)),
    spot("mark wardrobe", -200, 40, 120, 600, { facing: "right", words: "closet, cupboard" }),
  ),
  stand("bedside table", -560, OFF, 150, shadow(170), drawers(0, 0, 150, 170, 2, PINE), at(-22, -170, tableLamp()), sized(48, -194, 0.42, clock(58))),
  noted(
    "bedstead",
    { depth: 102, narrow: -50 },
    sized(-150, -100, 0.9, bedstead(BLUE), at(250, -146, sized(0, 0, 0.8, teddy())), lying("bed"), seat("edge", 110, "right", { words: "bedside" })),
  ),
  seatedAt("desk", 370, 270, 110, { width: 250, art: desk(250, PINE, at(-60, 0, pile(2)), at(60, 0, deskLamp())), chair: chair(CORAL), left: null }),
  mark("window", 640, 420, 70, { facing: "left" }),
);

export const lounge = interior(
  "lounge",
  {
    name: "Lounge",
    about: "A flat's living room with a sofa, an armchair, a television and a front door.",
    keywords:
      "living room, sitting room, family room, front room, drawing room, sofa, couch, common room, therapy, sala, el salón, le salon, un salón, wohnzimmer, sala de estar, therapist's office, psychiatrist's office, counselor's office, counsellor's office, counselling room, nursing home, care home, retirement home, senior center, tv room, game night, man cave, student flat, salon de la maison, salle de séjour, séjour, open plan living room | home, house, apartment, flat, condo, mansion, casa, maison, haus, wohnung, appartement, apartamento, parlour, parlor, den, nook, s place, my place, their place, her place, his place, piso, departamento, zuhause, zu hause, chez moi, penthouse, bungalow, household, sitcom, airbnb, holiday let | escape room",
    outside: "garden",
  },
  wall("#f4dccb", stripes),
  dado(CREAM),
  upstairs(
    "#cfe0e6",
    dots,
    WHITE,
    at(-380, -300, casement(280, 330, townView, { curtains: CORAL })),
    at(200, 0, bedstead(SAGE)),
    at(200, -400, picture(300, 210, landscape)),
    at(-330, 0, rubberPlant()),
  ),
  floor(WOOD, boards),
  rug(-80, 1200, "#a9c7cc"),
  door(-810, -470, TEAL),
  hang(
    "pictures",
    -300,
    -110,
    -560,
    at(-130, 0, picture(170, 230, abstract)),
    at(70, -70, picture(170, 170, botanical, GOLD)),
    at(70, 50, picture(130, 100, landscape, WHITE)),
  ),
  hang("window", 130, 310, -480, casement(280, 380, townView, { curtains: SAGE })),
  display(
    "television",
    670,
    OFF,
    { width: 480, lit: true, face: "#7d8bb0", words: "tv, telly" },
    poly("#8d9abb", -140, 0, 20, -270, 130, -270, -30, 0),
  ),
  stand(
    "sideboard",
    670,
    OFF,
    168,
    shadow(540),
    withMirror(line("M220 -50l10 46", OAK, 14)),
    at(0, -44, cupboardDoors(520, 170, WOOD, 0.5)),
    at(-150, -214, books(150, 3)),
    at(170, -214, vase()),
  ),
  stand("floor lamp", -600, OFF, 160, floorLamp()),
  stand("plant", 370, OFF, 160, rubberPlant(WHITE)),
  noted(
    "sofa",
    { depth: 112, narrow: 150 },
    sized(
      -270,
      -110,
      0.89,
      sofa("#8fb0d0", 620),
      cushion(-210, GOLD),
      cushion(210, CORAL),
      seat("sofa", -145, "right", { words: "couch" }),
      seat("sofa", 145, "left", { words: "couch" }),
      spot("bed cushions", 0, 0, 560, 132, { facing: "right" }),
    ),
  ),
  stand(
    "coffee table",
    130,
    250,
    70,
    lowTable(210, PINE, at(-40, 0, pile(2)), at(56, 0, mug())),
    surface("table", 210, 115, { words: "coffee table" }),
  ),
  seated("armchair", 400, 400, 80, "left", armchair(GOLD)),
  mark("window", 150, 300, 140, { facing: "left" }),
  greenery(),
);

const duck = () => [
  oval(0, -18, 30, 20, "#f8d568"),
  disc(-18, -46, 16, "#f8d568"),
  poly(ORANGE, -30, -50, -48, -44, -30, -38),
  disc(-22, -50, 2.5, INK),
];

const bathtub = () => [
  shadow(620),
  withMirror(line("M210 -50l18 44", GOLD, 20)),
  line("M250 -200V-640q0 -40 -44 -40t-50 36", STEEL, 11),
  turned(150, -630, 15, arch(0, 20, 86, 44, STEEL)),
  path(
    scatter(9, 3, [-260, -222, 200, -200], (x, y, i) => discOutline(x, y, 34 + (i % 3) * 9)),
    "#ffffff",
  ),
  at(-150, -250, duck()),
  path("M-290 -200H290Q290 -36 170 -36H-170Q-290 -36 -290 -200Z", WHITE),
  path("M-270 -100Q-240 -36 -170 -36H170Q240 -36 270 -100Q0 -50 -270 -100Z", "#e6e6ea"),
  box(0, -186, 620, 28, "#eef0f2", 14),
];

export const bathroom = interior(
  "bathroom",
  {
    name: "Bathroom",
    about: "A bath full of bubbles, a basin and a round mirror.",
    solids: "stone",
    keywords: "bath, restroom, washroom, toilet, lavatory, shower, baño, salle de bain, badezimmer, banheiro, shower room, powder room, ladies room, men's room, loo, badewanne, toilette, toilettes, casa de banho, cuarto de baño, salle de bains | | sauna, steam room, bathtub",
  },
  wall("#f6e3dc"),
  dado("#b3d8de", tiles, 384),
  attic(
    "#ecd5cc",
    lumber(),
    at(-280, 0, barrel(260), pipe("M80 -180H220V0", STEEL)),
    at(280, 0, carton(200, 140), at(0, -140, sized(0, 0, 1.5, duck()))),
  ),
  floor("#bcc9de", checks),
  rug(380, 620, GOLD),
  door(-810, -470, WHITE, { frame: CREAM }),
  hang(
    "mirror",
    -330,
    -170,
    -740,
    disc(-6, 8, 130, SHADOW),
    disc(0, 0, 130, GOLD),
    disc(0, 0, 116, GLASS),
    line("M-60 0l70 -76M-40 44l104 -112", WHITE, 12),
  ),
  hang(
    "towels",
    -30,
    OFF,
    -540,
    line("M-100 0H100", SLATE, 9),
    [
      [-44, CORAL],
      [44, WHITE],
    ].map(([x, colour]) => [box(x, 170, 78, 180, colour, 8), box(x, 146, 78, 12, pale(colour, 0.5))]),
  ),
  hang(
    "shelf",
    -30,
    OFF,
    -760,
    shelf(
      200,
      WHITE,
      row(180, 56, (colour) => sized(0, 0, 0.85, bottle(colour))),
    ),
  ),
  hang("window", 340, 240, -650, casement(240, 230, skyView, { blind: MINT })),
  hang("plant", 800, OFF, -740, hangingPlant(300, CORAL)),
  stand(
    "basin",
    -330,
    -170,
    165,
    cupboards(320, TEAL, WHITE, at(30, 0, tap()), at(110, 0, line("M-4 -30l-12 -44M6 -30l10 -46", BLUE, 6), mug(GOLD))),
    surface("basin", 320, COUNTER, { station: "mirror", words: "sink, counter" }),
  ),
  stand("bath", 430, 270, 140, bathtub(), seat("bath", -60, "right", { words: "tub, bathtub" })),
  seated("stool", -20, -380, 100, "right", stool(PINE)),
  stand("plant", 850, OFF, 150, palmPlant(CORAL)),
  mark("mirror", -130, 20, 110, { facing: "left" }),
);

export const desktop = interior(
  "desktop",
  {
    name: "Desktop",
    about: "The top of a desk, as its pencils and paper clips see it.",
    keywords:
      "tabletop, table top, desk top, top of a desk, top of the desk, classroom desk, school desk, desk drawer, pencil case, countertop, shelf, toy box, toy chest, on a desk, on the desk, on a table, on the table, on a teacher's desk, on a shelf, page of a book, page of a notebook, sheet of paper, inside a backpack, inside a wallet | drawer",
  },
  wall("#cfe2e4", stripes),
  hang("window", 120, 0, -560, sized(0, 0, 2, casement(420, 540, countryView, { rows: 2 }))),
  floor(PINE, boards, "#e3eeee"),
  poly(WHITE, -520, -120, 420, -120, 560, 70, -600, 70),
  line(
    spread(5, -92, 46, (y) => `M${-500 - (y + 120) * 0.4} ${y}H${410 + (y + 120) * 0.7}`),
    "#cfdcec",
    4,
  ),
  stand("lamp", 780, 520, 172, sized(0, 0, 6, deskLamp())),
  stand(
    "pencils",
    -730,
    -430,
    160,
    shadow(340),
    [
      [-70, -9, GOLD],
      [0, 2, CORAL],
      [66, 11, BLUE],
    ].map(([x, lean, colour]) =>
      turned(
        x,
        -200,
        lean,
        box(0, 0, 50, 480, colour),
        box(0, 0, 16, 480, pale(colour)),
        poly(SAND, -25, -480, 0, -560, 25, -480),
        poly(INK, -9, -532, 0, -562, 9, -532),
      ),
    ),
    box(0, 0, 290, 380, TEAL, 30),
    box(0, -250, 290, 44, pale(TEAL)),
  ),
  stand("books", -240, OFF, 168, shadow(560), sized(0, 0, 5, pile(4))),
  stand("mug", 400, 130, 165, shadow(300), sized(0, 0, 7, mug()), sized(0, -150, 1.6, heart(WHITE)), sized(0, -310, 2.2, steam())),
  seated("eraser", -400, -250, 70, "right", [shadow(260), box(0, 0, 230, SEAT, PINK, 26), box(30, 0, 110, SEAT, BLUE)]),
  seated("sharpener", 600, 360, 70, "left", [shadow(220), box(0, 0, 190, SEAT, GOLD, 16), disc(30, -62, 34, dark(GOLD, 0.3))]),
);
