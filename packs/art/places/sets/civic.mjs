// Public buildings.
import { bottle, jar, laptop, mug, papers, pile, row, rubberPlant } from "../kit/clutter.mjs";
import { curtainScreen, drip } from "../kit/features.mjs";
import { casement, cross, curtain, door, heart, landscape, pendant, picture, plate, skyView, star, striplight, townView } from "../kit/fittings.mjs";
import { bedstead, bistroTable, chair, counter, desk, lying, officeChair, shelving, stool, table } from "../kit/furniture.mjs";
import { crescent, ridge, starfield } from "../kit/nature.mjs";
import { BLUE, CORAL, CREAM, GLASS, GOLD, INK, LAMP, MINT, OAK, ORANGE, RED, SAGE, SLATE, STEEL, TEAL, WALNUT, WHITE, WOOD, clear, dark } from "../kit/palette.mjs";
import { BOTTOM, TOP, band, beam, boards, bricks, carpet, checks, column, dado, flags, floor, gallery, panels, plain, stones, stripes, upstairs, wall } from "../kit/shell.mjs";
import { OFF, WALL, hang, interior, mark, seatedAt, servedAt, stand } from "../kit/stage.mjs";
import { arch, at, box, boxOutline, disc, layer, line, mirrored, noted, oval, path, poly, sized, spread, times, turned, withMirror } from "../kit/svg.mjs";

export const clinic = interior(
  "clinic",
  {
    name: "Clinic",
    about: "A doctor's room with a bed, a desk, an eye chart and a medicine cabinet.",
    solids: "stone",
    keywords:
      "doctor, doctor's office, doctors office, surgery, exam room, examination room, consulting room, vet's office, vet, veterinary, nurse's office, medical, clínica, optician, optometrist, eye doctor, pediatrician, urgent care, health centre, health center, x ray room, first aid room, blood donation, blood drive, blood bank, vaccination, medical center, medical centre, consulta, consultorio, médico, centro de salud, médecin, docteur, cabinet médical, arzt, ärztin, arztpraxis, praxis, tierarzt, posto de saúde, veterinario, vétérinaire, gp, gp's office, checkup, check up, treatment room, physio, pharmacy consultation, triage, school nurse",
  },
  wall("#e0f0ec"),
  dado("#b9dbd9", plain),
  upstairs(
    "#dde9f3",
    stripes,
    WHITE,
    withMirror(at(450, -300, casement(300, 320, townView, { blind: MINT }))),
    at(0, -520, disc(0, 0, 130, WHITE), cross(80, CORAL)),
    bedstead(BLUE, STEEL),
    at(520, 0, rubberPlant(WHITE)),
  ),
  floor("#cbd8e2", checks),
  door(-810, -460, "#9cc7d6", { porthole: true }),
  hang("sign", -810, -460, -850, disc(0, 0, 46, WHITE), cross(28, CORAL)),
  hang(
    "eye chart",
    -520,
    -210,
    -540,
    plate(150, 270, "#ffffff"),
    line("M20 -240h-40v52h40m-40 -26h32", INK, 10),
    times(4, (i) =>
      path(
        spread(i + 2, -24 - i * 9, 24 + i * 9, (x) => boxOutline(x, -136 + i * 34, 22 - i * 4, 24 - i * 4)),
        SLATE,
      ),
    ),
  ),
  hang(
    "cabinet",
    -210,
    60,
    -590,
    shelving(300, 270, 2, WHITE, (w, i) => row(w, 62, i ? jar : (colour) => sized(0, 0, 0.85, bottle(colour)), i), GLASS).slice(1),
  ),
  hang(
    "poster",
    90,
    OFF,
    -620,
    picture(160, 200, (w, h) => [sized(0, -h * 0.62, 1.2, heart(CORAL)), line("M-52 -24h28l10 -22l16 36l10 -14h40", TEAL, 5)], STEEL),
  ),
  hang("window", 470, 400, -540, casement(300, 310, townView, { blind: MINT, rows: 1 })),
  striplight(-200, -250),
  striplight(470, 300),
  stand("curtain", 830, OFF, 170, curtainScreen(280)),
  stand("drip", 190, OFF, 150, drip()),
  noted(
    "hospital bed",
    { depth: 132, narrow: -310 },
    sized(540, -130, 0.87, bedstead("#a9d3d0", STEEL), lying("bed", { roles: "patient", words: "couch, examination table" })),
  ),
  seatedAt("desk", -300, -230, 70, {
    width: 270,
    art: desk(270, WHITE, at(-20, 0, laptop())),
    chair: officeChair(TEAL),
    left: { roles: "doctor, dentist, vet, therapist" },
    right: { roles: "patient" },
  }),
  mark("bedside", 150, 420, 60, { facing: "right", roles: "nurse, doctor" }),
);

export const courtroom = interior(
  "courtroom",
  {
    name: "Courtroom",
    about: "A judge's bench under a pair of scales, with a witness box and counsel's table.",
    keywords: "court, courthouse, trial, tribunal, hearing, jury, town hall, council chamber, parliament, senate, debate, independence hall, continental congress, congress, house of commons, city council, juzgado, gericht",
  },
  wall("#ecdfc8"),
  dado(WOOD, panels, 330),
  gallery(
    "#e3d4ba",
    panels,
    OAK,
    [-460, 0, 460].map((x) => at(x, -200, casement(260, 520, skyView, { arched: true, rows: 3, frame: CREAM }))),
  ),
  floor("#c99a8f", carpet, OAK),
  [-330, 330].map((x) => at(x, -WALL, column(CREAM, 855))),
  at(0, -810, disc(0, 0, 128, OAK), disc(0, 0, 112, "#8499b8"), line("M0 -72V66M-34 68H34M-66 -46H66M-66 -46l-24 62h48ZM66 -46l-24 62h48Z", GOLD, 7)),
  door(-810, -480, OAK, { frame: WALNUT }),
  hang("portrait", -520, OFF, -620, picture(170, 220, landscape, GOLD)),
  hang("window", 680, OFF, -570, casement(280, 340, townView, { arched: true, frame: CREAM })),
  stand("high chair", 0, 0, 172, arch(0, 0, 230, 560, WALNUT), arch(0, -40, 180, 494, RED)),
  servedAt("bench", 0, 0, 115, {
    width: 480,
    art: counter(
      480,
      OAK,
      WALNUT,
      at(150, 0, line("M-40 -10L20 -30", WALNUT, 8), turned(24, -30, -18, box(0, 22, 26, 46, WALNUT, 6))),
      at(-160, 0, pile(2)),
    ),
    post: "judge",
    roles: "judge, magistrate, mayor",
  }),
  servedAt("stand", 620, 410, 85, {
    width: 270,
    art: counter(270, WOOD, OAK),
    post: "witness",
    roles: "witness, defendant",
    words: "witness box, witness stand, dock",
  }),
  seatedAt("table", -560, -280, 50, {
    width: 230,
    art: table(230, OAK, papers()),
    chair: chair(RED, WALNUT),
    left: { roles: "lawyer, attorney, prosecutor" },
  }),
);

export const cell = interior(
  "cell",
  {
    name: "Cell",
    about: "A bunk, a small table and a barred window.",
    solids: "stone",
    keywords:
      "prison, jail, gaol, prison cell, jail cell, holding cell, dungeon, interrogation room, cárcel, gefängnis, prisão | cell | bunker, vault, air raid shelter, bomb shelter",
  },
  wall("#bfc3cf", stones),
  gallery(
    "#b0b5c6",
    bricks,
    SLATE,
    [-480, 0, 480].map((x) =>
      at(x, 0, box(0, 0, 340, 640, "#8a8aa5"), line(["M-170 -640H170M-170 -320H170", spread(7, -168, 168, (bar) => `M${bar} 0V-640`)], STEEL, 12)),
    ),
  ),
  floor("#b3b0bb", flags, SLATE),
  door(-810, -470, SLATE, { porthole: true, frame: INK }),
  hang("window", 120, 190, -620, casement(300, 230, skyView, { frame: SLATE, columns: 5, rows: 1 })),
  hang(
    "tally",
    560,
    -170,
    -560,
    line(
      times(3, (i) => `M${i * 90 - 120} 0v-56m16 56v-56m16 56v-56m16 56v-56m-58 46l68 -36`),
      WHITE,
      4,
    ),
  ),
  pendant(-300, -200, -860, SLATE),
  noted("bunk", { depth: 142, narrow: -320 }, sized(560, -140, 0.86, bedstead(SAGE, SLATE), lying("bunk", { roles: "prisoner" }))),
  seatedAt("table", -240, -190, 75, {
    width: 280,
    art: table(280, WOOD, mug(WHITE)),
    chair: chair(ORANGE, SLATE),
    left: { roles: "detective, officer, lawyer" },
    right: { roles: "suspect, prisoner" },
  }),
);

const spotlight = (x, lean) =>
  turned(
    x,
    -940,
    lean,
    layer("glow", poly(clear(LAMP, 0.1), -30, 40, 30, 40, 190, 830, -190, 830)),
    box(0, 44, 66, 84, INK, 12),
    layer("glow", oval(0, 44, 30, 9, LAMP)),
  );

const swags = (y, colour) =>
  times(6, (i) =>
    at(
      i * 320 - 800,
      y,
      path("M-170 -70H170V0Q0 130 -170 0Z", colour),
      line("M-160 0Q0 122 160 0", GOLD, 9),
      line("M-130 -34Q0 56 130 -34", dark(colour), 8),
    ),
  );

const mask = (colour, smile) => [
  path("M-80 -90Q0 -60 80 -90Q100 80 0 110Q-100 80 -80 -90Z", colour),
  line(`M-52 -16q16 -18 32 0M20 -16q16 -18 32 0M-34 ${52 - smile / 3}q34 ${smile} 68 0`, WALNUT, 10),
];

export const theatre = interior(
  "theatre",
  {
    name: "Theatre",
    about: "A stage between red curtains, with spotlights and a starry backcloth.",
    keywords:
      "theater, stage, theatre stage, theater stage, auditorium, concert, concert hall, opera, talent show, comedy club, open mic, backstage, school play, magic show, assembly, keynote, award ceremony, recital, teatro, théâtre, bühne, escenario, ted talk, graduation, graduation ceremony, press conference, rehearsal, audition, film set, movie set, red carpet, green room, stand up comedy, stand up show",
  },
  wall("#6f6fa8", stripes),
  starfield(44, [-760, -960, 760, -420], GOLD),
  layer("ambient bob", sized(300, -720, 1.6, crescent())),
  ridge(-250, 130, "#7f82b8", 2, { waves: 5 }),
  ridge(-200, 80, "#8f95c4", 3, { waves: 4 }),
  floor(WOOD, boards, WALNUT),
  layer("glow", oval(0, -24, 560, 84, clear(LAMP, 0.3))),
  door(-640, -400, "#8588bb", { frame: "#5f5f94", beyond: "#4a4870", words: "wings, stage door" }),
  spotlight(-400, -18),
  spotlight(400, 18),
  [-1, 1].map((way) =>
    noted(
      "curtain",
      { depth: 150, narrow: -way * 330 },
      sized(way * 965, -1060, 1, way < 0 ? mirrored(curtain(330, 910, "#cf6f70")) : curtain(330, 910, "#cf6f70")),
    ),
  ),
  noted(
    "arch",
    { depth: 149 },
    swags(-1000, "#c4646a"),
    wall("#a9616c", stripes, TOP, -1060),
    beam(GOLD, -1050),
    beam(GOLD, -1680),
    line("M-960 -1180H-330Q-300 -1600 0 -1600T330 -1180H960", GOLD, 12),
    turned(-90, -1380, -14, mask(CREAM, 40)),
    turned(90, -1350, 14, mask(GOLD, -36)),
    withMirror(star(440, -1440, 50, GOLD)),
  ),
  seatedAt("table", 430, 130, 125, { width: 170, art: bistroTable(170, GOLD), chair: stool(RED, GOLD), called: "stool" }),
  layer(
    "front",
    spread(7, -840, 840, (x) => [layer("glow", disc(x, 66, 44, clear(LAMP, 0.3))), arch(x, 96, 76, 46, INK)]),
    band(84, BOTTOM, "#6a5568"),
    band(84, 98, GOLD),
  ),
  mark("spotlight", 0, -100, 20, {
    facing: "front",
    roles: "performer, singer, comedian, magician, host, actor",
    words: "centre stage, center stage",
  }),
);
