// Where people work at desks and benches.
import { bell, binder, books, bottle, carton, flask, globe, jar, kettle, laptop, microscope, monitor, mug, palmPlant, papers, pile, retort, row, rubberPlant, seedling, steam, tableLamp, testTubes, tin, trailingPlant } from "../kit/clutter.mjs";
import { bars, botanical, bunting, casement, charted, clock, countryView, cross, display, door, fairyLights, heart, landscape, pendant, picture, pie, pinboard, plate, shelf, skyView, star, striplight, townView, writing } from "../kit/fittings.mjs";
import { armchair, barrel, bedstead, bookcase, chair, counter, crate, cupboards, desk, drawers, ladder, lowTable, lying, officeChair, rack, shelving, sofa, stool, table, tap, wallCupboards, waterCooler } from "../kit/furniture.mjs";
import { BLUE, BRIGHTS, CORAL, CREAM, GLASS, GOLD, INK, LILAC, LIME, MINT, OAK, ORANGE, PINE, RED, SAGE, SLATE, STEEL, TEAL, WALNUT, WHITE, WOOD, clear, dark, mix, pale } from "../kit/palette.mjs";
import { BOTTOM, TOP, attic, band, boards, bricks, carpet, checks, column, dado, flags, floor, gallery, panels, pipe, plain, planks, rug, stripes, tiles, truss, upstairs, wall } from "../kit/shell.mjs";
import { DESK, OFF, SEAT, WALL, hang, interior, mark, seated, seatedAt, servedAt, shadow, spot, stand, surface } from "../kit/stage.mjs";
import { arch, at, box, boxOutline, cycle, disc, discOutline, grid, layer, line, noted, oval, path, poly, sized, spread, times, turned, withMirror } from "../kit/svg.mjs";

const STAFF = "worker, employee, colleague, intern, programmer, developer, engineer, accountant, assistant, designer, analyst";
const LEADERS = "boss, manager, director, ceo, interviewer";
const filing = (colour) => [shadow(190), drawers(0, 0, 160, 360, 3, colour)];

export const office = interior(
  "office",
  { name: "Office", about: "An open-plan office with two desks, a water cooler and a view of the town.", ambience: "office", keywords: "workplace, cubicle, open plan, coworking, startup, headquarters, company, agency, bureau, study, home office, call centre, call center, help desk, helpdesk, newsroom, police station, precinct, water cooler, department, accounting, hr, oficina, büro, escritório | work" },
  wall("#dbe6ea"),
  dado("#c3d6de", plain),
  upstairs("#e6e2d8", plain, STEEL, [-380, 380].map((x) => at(x, -250, casement(520, 400, townView, { columns: 3, rows: 1 }))), at(-330, 0, desk(340, PINE, monitor(CORAL))), at(-570, 0, officeChair(TEAL)), palmPlant(), at(400, 0, sofa(GOLD))),
  floor("#aebccb", carpet),
  hang("window", -60, 90, -450, casement(700, 420, townView, { columns: 3, rows: 1, blind: CREAM })),
  door(-790, -440, WOOD, { glazed: true }),
  hang("clock", -540, OFF, -800, clock(54, TEAL)),
  hang("notices", 520, OFF, -600, pinboard(290, 210)),
  hang("shelf", 820, OFF, -720, shelf(220, PINE, at(-36, 0, row(130, 37, binder)), at(70, 0, trailingPlant()))),
  striplight(-420, -300),
  striplight(420, 300),
  stand("cooler", -540, OFF, 165, waterCooler(), spot("mark water cooler", 130, 40, 120, 480, { facing: "left" })),
  stand("files", 850, OFF, 165, filing(STEEL), at(0, -360, seedling(GOLD))),
  stand("plant", 370, 470, 168, palmPlant()),
  seatedAt("desk", -180, 0, 95, { width: 380, art: desk(380, PINE, at(-50, 0, laptop()), at(110, 0, mug(), sized(0, -50, 0.6, steam()))), chair: officeChair(CORAL), left: { roles: `${STAFF}, ${LEADERS}` }, right: { roles: "visitor, candidate, client" }, words: "computer, laptop, workstation" }),
  seatedAt("desk", 560, OFF, 110, { width: 340, art: desk(340, PINE, at(-40, 0, monitor()), at(100, 0, papers())), chair: officeChair(TEAL), left: null, right: { roles: STAFF }, words: "computer, workstation" }),
  mark("window", 230, 330, 140, { facing: "left" }),
);

export const meetingRoom = interior(
  "meeting_room",
  { name: "Meeting room", about: "A long table under a large screen, between a slatted wall and a window.", ambience: "office", keywords: "meeting, conference room, conference, boardroom, board room, interview, interview room, training room, seminar, briefing, war room, standup, stand up meeting, pitch meeting, huddle room, sala de reuniones" },
  wall("#e9e2d4"),
  box(0, -WALL, 860, 900, "#8fb5b8"),
  path(spread(18, -408, 408, (x) => boxOutline(x, -WALL, 22, 900)), "#9cc0c1"),
  upstairs("#dbe6ea", plain, STEEL, at(0, -210, casement(1000, 440, townView, { columns: 4, rows: 1 })), at(-330, 0, armchair(CORAL)), lowTable(240, PINE, seedling()), at(330, 0, armchair(TEAL)), withMirror(at(630, 0, palmPlant()))),
  floor("#b8b4c6", carpet),
  display("screen", 0, 40, { lit: true, words: "projector, slides" }, at(-140, -50, bars(260, 210)), at(170, -160, pie(92)), writing(-270, -322, 260, 1, SLATE, 44)),
  hang("window", 720, OFF, -440, casement(340, 430, townView, { rows: 1, blind: WHITE })),
  door(-790, -490, PINE, { glazed: true }),
  hang("clock", -540, OFF, -800, clock(52, SLATE)),
  hang("chart", -540, OFF, -500, picture(140, 180, charted, SLATE)),
  stand("plant", 490, 470, 168, rubberPlant(WHITE)),
  stand("sideboard", 760, OFF, 165, shadow(360), wallCupboards(340, PINE, 210), at(0, -210, row(170, 56, mug), at(120, 0, kettle(STEEL)))),
  [-130, 130].map((x, i) => seated("chair", x, x * 0.9, 135, i ? "left" : "right", officeChair(SLATE))),
  seatedAt("table", 0, 0, 85, { width: 640, art: table(640, PINE, at(-230, 0, papers()), at(0, 0, seedling(WHITE)), at(240, 0, mug(TEAL))), chair: officeChair(CORAL), left: { roles: LEADERS }, right: { roles: "candidate, client" }, words: "conference table" }),
  mark("front", -520, -420, 40, { facing: "right", roles: "presenter, speaker, trainer" }),
  mark("window", 680, OFF, 120, { facing: "left" }),
);

const pupilDesk = (...things) => ({ width: 210, art: table(210, PINE, things), chair: chair(TEAL, SLATE), left: null, right: { roles: "student, pupil, child, kid" } });

export const classroom = interior(
  "classroom",
  { name: "Classroom", about: "Pupils' desks before a blackboard, with a globe, bunting and paintings.", keywords: "lesson, lecture, lecture hall, schoolroom, kindergarten, preschool, university, college, homeroom, exam, detention, academy, science class, aula, escuela, clase, école, classe, schule, klassenzimmer, escola | class, school" },
  wall("#f8e7bd", stripes),
  dado(MINT),
  attic("#f3dfb4", at(0, -400, clock(130, TEAL)), at(-330, 0, bookcase(300, 300)), at(300, 0, carton(190, 150), at(0, -150, globe())), at(20, 0, lowTable(240, CORAL, pile()))),
  floor(WOOD, boards),
  display("blackboard", -130, 70, { frame: WOOD, face: "#6c8f84", words: "board, chalkboard, whiteboard" }, line("M-260 -270l26 -60l26 60m-42 -18h32M-170 -330v60q50 -4 12 -32q30 -26 -12 -28M-60 -322q-48 -14 -46 24t46 22M100 -90L180 -230L260 -90Z", "#e4eee6", 7), writing(-260, -200, 270, 4, "#a9c2b8", 38), star(230, -300, 30, GOLD), box(0, 26, 700, 14, OAK, 6)),
  hang("window", 690, OFF, -470, casement(380, 390, countryView, { columns: 3 })),
  door(-800, -440, CORAL, { glazed: true }),
  hang("clock", 350, OFF, -830, clock(52)),
  hang("painting", 350, OFF, -530, turned(0, 0, 4, picture(150, 180, landscape, GOLD))),
  hang("painting", -570, OFF, -620, turned(0, 0, -4, picture(120, 150, botanical, TEAL))),
  bunting(-960, 0, -1010, 44),
  bunting(0, 960, -1010, 44),
  stand("cubbies", 700, OFF, 168, shelving(440, 250, 2, PINE, (w, i) => (i ? row(w, 98, (colour) => box(0, 0, 84, 66, colour, 8)) : books(w, 4))), at(140, -250, seedling())),
  seatedAt("desk", -330, OFF, 125, { width: 280, art: desk(280, WOOD, at(60, 0, globe()), at(-60, 0, pile(2))), chair: chair(CORAL), left: { roles: "teacher, professor" }, right: null, words: "teacher's desk" }),
  seatedAt("desk", 170, -70, 80, pupilDesk(papers())),
  seatedAt("desk", 590, 280, 80, pupilDesk(pile(2))),
  mark("front", -90, -310, 110, { facing: "right", roles: "teacher, professor, tutor, lecturer, instructor, presenter" }),
  mark("window", 840, OFF, 130, { facing: "left" }),
);

const atom = (r) => [times(3, (i) => turned(0, 0, i * 60, line(`M${-r} 0a${r} ${r * 0.38} 0 0 1 ${2 * r} 0a${r} ${r * 0.38} 0 0 1 ${-2 * r} 0`, TEAL, r / 14))), disc(0, 0, r / 6, CORAL)];
const glassware = (w, seed) => row(w, 84, (colour, i) => cycle([flask, retort, jar], i + seed)(colour), seed);
const bubbling = (colour) => layer("ambient bob", path([discOutline(-14, 0, 10), discOutline(16, -44, 14), discOutline(-6, -96, 8)], colour));
const vat = (colour) => [shadow(240), box(0, 0, 210, 110, SLATE, 12), layer("glow", box(0, -110, 176, 360, "#e3f4f4"), box(0, -110, 176, 290, pale(colour, 0.2)), at(0, -210, bubbling(WHITE))), line("M-58 -150v-280", clear(WHITE, 0.6), 12), box(0, -466, 210, 56, SLATE, 16), row(150, 48, (each) => disc(0, -56, 12, each))];

export const laboratory = interior(
  "laboratory",
  { name: "Laboratory", about: "A bench of flasks, a microscope and a bubbling tank.", solids: "metal", ambience: "machinery", keywords: "lab, science, science lab, chemistry, research, experiment, science fair, clean room, lair, laboratorio, labor, laboratoire | | observatory" },
  wall("#d9ebe8"),
  dado("#b5d6d6", tiles, 320),
  gallery("#c8dfe0", tiles, STEEL, [[-480, LILAC], [480, CORAL]].map(([x, colour]) => [pipe(`M${x} -300V-640H0`, STEEL, 34), at(x, 0, box(0, 0, 260, 440, STEEL, 90), box(0, -130, 120, 220, pale(colour), 50))]), at(0, -400, disc(0, 0, 200, WHITE), atom(160))),
  floor("#c9d3de", checks),
  pipe("M-960 -965H560Q610 -965 610 -915V-600", STEEL),
  door(-800, -450, STEEL, { porthole: true }),
  hang("elements", -380, OFF, -600, plate(400, 260, WHITE), grid(9, -164, 164, 5, -200, -30, (x, y, column, i) => (i > 1 || column < 1 + i || column > 7 - 3 * i) && box(x, y, 35, 35, pale(cycle(BRIGHTS, column >> 1), 0.2), 4))),
  hang("shelves", 170, 40, -800, shelf(480, WHITE, glassware(440, 0)), at(0, 160, shelf(480, WHITE, glassware(440, 4)))),
  stand("cupboards", 150, OFF, 170, cupboards(620, "#e3edf0", SLATE, at(220, 0, tap()), at(-200, 0, monitor()))),
  stand("tank", 610, 430, 160, vat(LIME), spot("mark machine", -190, 40, 120, 480, { facing: "right", words: "tank" })),
  stand("cabinet", 850, OFF, 165, shelving(220, 620, 4, WHITE, glassware, "#c5dbe2")),
  seatedAt("bench", -180, -30, 90, { width: 440, art: desk(440, WHITE, at(-110, 0, microscope()), at(10, 0, testTubes()), at(120, 0, flask(CORAL))), chair: stool(TEAL, SLATE), called: "stool", left: { roles: "scientist, researcher, chemist" }, words: "table, workbench, microscope" }),
  mark("experiment", 240, 300, 50, { facing: "left", roles: "scientist, professor, inventor" }),
);

const servers = (seed) => [
  shadow(260),
  box(0, 0, 240, 700, "#5f6886", 12),
  path(times(8, (i) => boxOutline(0, -30 - i * 82, 204, 68)), "#76819f"),
  line(times(8, (i) => `M-84 ${-54 - i * 82}h80m-80 -18h80`), "#5f6886", 6),
  layer("glow", ["#a8ecb4", "#9fe0f5", "#fcd98a"].map((colour, k) => path(times(8, (i) => (i * 5 + k * 3 + seed) % 4 > 0 && discOutline(30 + k * 25, -64 - i * 82, 6)), colour))),
];

export const serverRoom = interior(
  "server_room",
  { name: "Server room", about: "Racks of blinking machines under looped cables, with a desk and a status screen.", solids: "metal", ambience: "machinery", keywords: "server, servers, data centre, data center, datacenter, computer room, control room, mission control, it department, it room, network, cyberspace, internet, computer, inside a computer, operations centre, security room" },
  wall("#b4c1da", planks),
  gallery("#9caccb", plain, SLATE, spread(6, -640, 640, (x, i) => at(x, 0, servers(i)))),
  floor("#c3cbdc", flags, SLATE),
  [CORAL, GOLD, TEAL].map((colour, i) => line(`M-960 -1020${times(4, () => `q240 ${110 + i * 36} 480 0`).join("")}`, colour, 8)),
  display("screen", -40, 10, { width: 560, lit: true, face: "#46507a" }, line("M-240 -110l70 -50l60 30l70 -90l60 60l70 -30l70 -70l70 30", "#a8ecb4", 8), row(480, 80, (colour) => box(0, -30, 56, 22, colour, 6))),
  door(-810, -460, STEEL, { porthole: true, frame: SLATE }),
  [[-500, OFF], [400, 440], [615, OFF], [830, OFF]].map(([x, narrow], i) => stand("rack", x, narrow, 165, servers(i))),
  seatedAt("desk", -40, -20, 90, { width: 360, art: desk(360, STEEL, at(-50, 0, laptop()), at(110, 0, mug(GOLD))), chair: officeChair(CORAL), left: { roles: "technician, admin, programmer, engineer, hacker" }, words: "computer, laptop, console" }),
  mark("server", 480, 380, 110, { facing: "right", words: "servers, rack" }),
);

const toolboard = (w) => [
  plate(w, 270, PINE),
  path(grid(Math.round(w / 44), 24 - w / 2, w / 2 - 24, 6, -246, -24, (x, y) => boxOutline(x, y, 5, 5)), WOOD),
  at(-w * 0.38, -60, box(0, 0, 17, 160, OAK, 7), box(0, -140, 76, 34, SLATE, 7)),
  at(-w * 0.18, -40, poly(STEEL, -14, 0, -30, -150, 30, -150, 14, 0), box(0, -146, 66, 56, RED, 16), box(0, -164, 34, 18, PINE, 8)),
  [0, 0.1].map((k, i) => at(w * k, -70 - i * 20, line(`M0 0V${-110 + i * 20}m-16 -34q-8 34 16 34t16 -34`, SLATE, 13))),
  [0.22, 0.29].map((k, i) => at(w * k, -80, line("M0 0V-90", SLATE, 6), box(0, -80, 22, 66, i ? TEAL : GOLD, 9))),
  at(w * 0.41, -150, line(discOutline(0, 0, 28), CORAL, 14)),
];
const cog = (r, colour, hole) => [times(4, (i) => turned(0, 0, i * 45, box(0, r * 1.22, r * 0.42, r * 2.44, colour, r / 12))), disc(0, 0, r, colour), disc(0, 0, r * 0.36, hole)];
const toolbox = () => [line("M-26 -56v-18h52v18", INK, 7), box(0, 0, 130, 58, RED, 8), box(0, -34, 130, 5, dark(RED, 0.2)), box(0, -26, 20, 20, STEEL, 3)];
const tyres = (count) => [shadow(220), times(count, (i) => [box((i % 2) * 8, -i * 62, 190, 60, INK, 24), line(spread(5, -60, 60, (x) => `M${x} ${-i * 62 - 16}l8 -28`), SLATE, 5)])];

export const workshop = interior(
  "workshop",
  { name: "Workshop", about: "A workbench under a wall of tools, with paint tins, tyres and a timber loft.", keywords: "garage, shed, workroom, repair shop, auto shop, maker space, makerspace, forge, smithy, basement, cellar, carpentry, toy workshop, art studio, craft room, atelier, taller, werkstatt" },
  wall("#c5d8d2", planks),
  attic("#c5d8d2", at(0, -440, cog(96, GOLD, OAK)), at(190, -330, cog(62, TEAL, OAK)), at(-380, 0, crate(230, 180)), at(-150, 0, barrel()), at(320, 0, carton(220, 150), at(10, -150, carton(140, 90)))),
  floor("#c4bcb8", flags, OAK),
  door(-800, -450, CORAL, { frame: OAK }),
  hang("tools", -190, 20, -540, toolboard(580)),
  hang("window", 370, OFF, -560, casement(280, 280, countryView, { frame: CREAM })),
  hang("plan", -560, OFF, -620, plate(120, 170, BLUE, 3), at(0, -100, cog(28, pale(BLUE, 0.6), BLUE)), writing(-38, -42, 76, 2, WHITE, 16)),
  pendant(-190, 20, -890, SAGE),
  stand("shelves", 760, 520, 165, rack(330, 760, 4, WOOD, (w, i) => (i % 2 ? row(w, 90, (colour) => sized(0, 0, 1.6, tin(colour)), i) : row(w, 136, () => carton(120, 96))))),
  stand("chest", 370, OFF, 165, shadow(300), drawers(0, 0, 270, 290, 4, RED), at(0, -290, row(200, 64, jar))),
  stand("tyres", 850, OFF, 70, tyres(3)),
  seatedAt("workbench", -170, -20, 95, { width: 460, art: table(460, WOOD, at(-90, 0, toolbox()), at(70, -40, cog(32, STEEL, WOOD))), chair: stool(RED, SLATE), called: "stool", words: "bench, table" }),
  mark("tools", 250, 340, 70, { facing: "left", roles: "mechanic, carpenter, inventor, builder, engineer, elf" }),
);

const cartons = (w, seed) => row(w, 150, (colour, i) => (i + seed) % 5 !== 3 && carton(132, 104 + ((i + seed) % 3) * 26, (i + seed) % 4 ? undefined : pale(colour, 0.1)));
const forklift = () => [
  shadow(480),
  line("M-60 -200V-430H110L150 -200", INK, 15),
  line("M-130 -30V-500M-130 -70H-300", SLATE, 18),
  at(-224, -80, carton(150, 130)),
  box(60, -190, 60, 110, INK, 18),
  path("M-110 -50V-190H20L50 -220H200Q226 -220 226 -190V-50Z", "#f5c55f"),
  [-40, 160].map((x) => [disc(x, -54, 54, INK), disc(x, -54, 24, STEEL)]),
];

export const warehouse = interior(
  "warehouse",
  { name: "Warehouse", about: "Tall racks of boxes, a ladder, a forklift and a packing table.", solids: "crate", ambience: "machinery", keywords: "factory, factory floor, storeroom, store room, stockroom, stock room, storage, depot, loading dock, loading bay, assembly line, shop floor, hangar, mailroom, distribution centre, distribution center, almacén, fábrica | | fire station, power plant, power station, car wash" },
  wall("#ccd5dc", planks),
  dado("#b4bfcc", plain, 130),
  [-340, 0, 340].map((x) => at(x, -1420, casement(270, 170, skyView, { frame: STEEL, columns: 3, rows: 1 }))),
  truss(SLATE, -1640),
  floor("#c6c3c4", flags, SLATE),
  band(-62, -50, GOLD),
  door(-810, -450, BLUE, { frame: GOLD, porthole: true }),
  hang("warning", -810, -450, -820, poly(INK, -62, 0, 0, -108, 62, 0), poly(GOLD, -48, -8, 0, -92, 48, -8), line("M0 -62v22m0 18v1", INK, 9)),
  stand("rack", -290, 20, 172, rack(640, 1380, 6, ORANGE, cartons)),
  stand("rack", 300, 580, 172, rack(640, 1380, 6, ORANGE, (w, i) => cartons(w, i + 2))),
  stand("ladder", 30, 300, 150, ladder(760, TEAL), spot("mark ladder", 0, 30, 130, 700, { facing: "left", words: "shelf, shelves, rack" })),
  hang("notices", 780, OFF, -700, pinboard(240, 180)),
  stand("forklift", 740, OFF, 135, forklift()),
  pendant(-420, -380, -1130, SLATE, -1640),
  seatedAt("table", -330, -110, 80, { width: 300, art: table(300, SLATE, carton(110, 70)), chair: crate(150, SEAT, OAK), called: "crate", left: { words: "box" }, right: { words: "box" } }),
  mark("forklift", 400, OFF, 90, { facing: "right", roles: "driver, worker" }),
);

const microphone = () => [line("M-20 -3H20M0 -3L10 -80L-50 -140", INK, 7), turned(-62, -140, -62, box(0, 26, 38, 72, SLATE, 19), box(0, 4, 42, 9, INK, 3))];
const foam = (columns, rows, colour) => grid(columns, -(columns - 1) * 54, (columns - 1) * 54, rows, -(rows - 1) * 108, 0, (x, y, column, i) => [box(x, y, 100, 100, (column + i) % 2 ? colour : dark(colour), 8), line(times(3, (k) => ((column + i) % 2 ? `M${x - 34} ${y - 26 - k * 24}h68` : `M${x - 24 + k * 24} ${y - 16}v-68`)), pale(colour, 0.14), 8)]);
const loudspeaker = () => [shadow(190), box(0, 0, 160, 300, INK, 12), [[-96, 54], [-222, 32]].map(([y, r]) => [disc(0, y, r, SLATE), disc(0, y, r * 0.4, INK)])];
const record = (colour) => [disc(0, 0, 66, INK), line(discOutline(0, 0, 46), SLATE, 3), disc(0, 0, 24, colour), disc(0, 0, 4, INK)];

export const podcastStudio = interior(
  "podcast_studio",
  { name: "Podcast studio", about: "Two microphones at a table, with foam on the walls and a glowing sound wave.", keywords: "podcast, radio, radio station, radio studio, recording studio, recording booth, music studio, sound booth, on air, broadcast, talk show, streaming room, livestream" },
  wall("#a79bc4", bricks),
  upstairs("#9488b6", planks, INK, grid(5, -560, 560, 1, -560, -560, (x, y, i) => sized(x, y, 1.5, record(BRIGHTS[i]))), withMirror(at(560, 0, loudspeaker())), sofa(TEAL), at(380, 0, seedling())),
  floor(OAK, boards, INK),
  rug(0, 1200, TEAL),
  hang("sign", 0, 0, -610, plate(520, 270, "#574f7c", 40), layer("glow", spread(13, -204, 204, (x, i) => { const h = [30, 64, 120, 76, 160, 110, 200][Math.min(i, 12 - i)]; return box(x, h / 2 - 135, 17, h, mix("#ffb3b8", "#9fe6ea", i / 12), 8); }))),
  hang("foam", -450, OFF, -500, foam(2, 4, CORAL)),
  hang("foam", 450, 420, -500, foam(2, 4, TEAL)),
  door(-800, -450, SLATE, { porthole: true, frame: INK }),
  hang("on air", -800, -450, -810, plate(150, 56, INK, 14), layer("glow", box(0, -8, 134, 40, "#f5837c", 9), disc(-42, -28, 8, WHITE), line("M-18 -28h62", WHITE, 9))),
  hang("shelves", 780, OFF, -760, shelf(260, PINE, at(-50, -66, record(GOLD)), at(76, 0, trailingPlant())), at(0, 180, shelf(260, PINE, at(-30, 0, books(170, 2))))),
  fairyLights(-960, 0, -1000),
  fairyLights(0, 960, -1000),
  stand("speaker", 800, OFF, 160, loudspeaker()),
  stand("plant", 610, OFF, 160, rubberPlant(GOLD)),
  seatedAt("table", 0, 0, 60, { width: 440, art: table(440, PINE, withMirror(at(-50, 0, microphone())), at(140, 0, mug(WHITE))), chair: officeChair(GOLD), left: { roles: "host, presenter, interviewer, dj" }, right: { roles: "guest" }, words: "desk, microphone, mic" }),
);

export const studio = interior(
  "studio",
  { name: "Studio", about: "A plain set in the style's accent colour, with a large screen.", solids: "stone", ambience: undefined, keywords: "plain, plain background, blank, void, white room, white background, backdrop, background, tv studio, television studio, news, news desk, news studio, presentation, webinar, explainer, tutorial, game show, quiz show, abstract, video call, zoom call, estudio | set" },
  layer(
    "accent",
    band(TOP, 0, "#e4eefa"),
    disc(-640, -380, 560, "#d9e7f8"),
    disc(760, -1020, 420, "#d9e7f8"),
    disc(-330, -1560, 330, "#d2e2f6"),
    line(discOutline(330, -1430, 130), "#c4d9f3", 36),
    path([grid(5, -860, -700, 3, -900, -820, (x, y) => discOutline(x, y, 6)), grid(5, -180, 20, 4, -1290, -1140, (x, y) => discOutline(x, y, 7))], "#b3cdee"),
    arch(860, -WALL, 340, 430, "#cbddf5"),
    band(-WALL, BOTTOM, "#c6d9f1"),
    band(-WALL - 10, -WALL + 4, "#b3cdee"),
    oval(0, -20, 820, 96, "#d4e3f6"),
  ),
  display("screen", 380, 60, { width: 720, frame: WHITE, face: "#f8fbff", lit: true, words: "slides" }, layer("accent", disc(0, -202, 74, "#dce9f9"), poly("#a9c7ee", -22, -240, -22, -164, 42, -202))),
  layer("accent", door(-810, -470, "#cbddf5", { frame: "#f1f6fd", beyond: "#a9c2e6", knob: "#f8fbff" })),
  stand("plant", 880, 490, 160, palmPlant()),
  [[210, -170, "right"], [550, 170, "left"]].map(([x, narrow, facing]) => seated("stool", x, narrow, 120, facing, layer("accent", stool("#8fb4e6", "#f4f8fd")))),
  stand("table", 380, 0, 112, shadow(150), line("M0 -205V-8M-50 -6H50", WHITE, 14), box(0, -204, 200, 22, WHITE, 11), surface("table", 200, DESK)),
  mark("front", -330, -340, 0, { facing: "right", roles: "presenter, host, anchor, teacher, speaker" }),
);

export const library = interior(
  "library",
  { name: "Library", about: "Two storeys of books, with a reading table and a lending desk.", keywords: "bookshop, bookstore, book shop, book store, reading room, archive, archives, stacks, book club, study hall, biblioteca, bibliothèque, bibliothek" },
  wall("#b9cfb8", stripes),
  gallery("#aec5ae", plain, OAK, withMirror(at(480, 0, bookcase(500, 720))), at(0, -170, casement(300, 540, skyView, { arched: true, rows: 3, frame: CREAM }))),
  floor(WOOD, boards, OAK),
  rug(-100, 1100, CORAL),
  door(-810, -470, OAK, { glazed: true, frame: WALNUT }),
  hang("window", 20, OFF, -450, casement(250, 460, countryView, { arched: true, rows: 3, frame: CREAM })),
  stand("bookcase", -390, -100, 176, bookcase(520, 940)),
  stand("bookcase", 430, 345, 176, bookcase(520, 940)),
  stand("bookcase", 820, OFF, 176, bookcase(380, 940)),
  stand("ladder", 290, OFF, 160, ladder(800, PINE)),
  seatedAt("table", -240, -210, 85, { width: 300, art: table(300, WOOD, at(-40, 0, pile()), at(70, 0, sized(0, 0, 0.8, tableLamp(SAGE)))), chair: chair(GOLD, WALNUT), left: { roles: "reader, student" } }),
  servedAt("desk", 640, 360, 70, { width: 380, art: counter(380, "#8fae96", PINE, at(-120, 0, pile(4)), at(130, 0, bell())), post: "till", roles: "librarian, clerk, bookseller", words: "counter" }),
  mark("shelves", 150, 120, 135, { facing: "right", words: "shelf, bookshelf, bookcase, books" }),
);

const curtainScreen = (w) => [line(`M${-w / 2} -6V-660H${w / 2}V-6`, STEEL, 10), box(0, -90, w - 24, 556, "#a9d3d0", 8), line(spread(5, 40 - w / 2, w / 2 - 40, (x) => `M${x} -636v536`), "#9ac8c6", 12)];

export const clinic = interior(
  "clinic",
  { name: "Clinic", about: "A doctor's room with a bed, a desk, an eye chart and a medicine cabinet.", solids: "stone", keywords: "hospital, doctor, doctor's office, doctors office, surgery, ward, hospital room, exam room, examination room, consulting room, emergency room, er, infirmary, dentist, dentist's office, dental, vet, veterinary, nurse's office, medical, sick bay, therapist's office, clínica, hôpital, krankenhaus" },
  wall("#e0f0ec"),
  dado("#b9dbd9", plain),
  upstairs("#dde9f3", stripes, WHITE, withMirror(at(450, -300, casement(300, 320, townView, { blind: MINT }))), at(0, -520, disc(0, 0, 130, WHITE), cross(80, CORAL)), bedstead(BLUE, STEEL), at(520, 0, rubberPlant(WHITE))),
  floor("#cbd8e2", checks),
  door(-810, -460, "#9cc7d6", { porthole: true }),
  hang("sign", -810, -460, -850, disc(0, 0, 46, WHITE), cross(28, CORAL)),
  hang("eye chart", -520, -210, -540, plate(150, 270, "#ffffff"), line("M20 -240h-40v52h40m-40 -26h32", INK, 10), times(4, (i) => path(spread(i + 2, -24 - i * 9, 24 + i * 9, (x) => boxOutline(x, -136 + i * 34, 22 - i * 4, 24 - i * 4)), SLATE))),
  hang("cabinet", -210, 60, -590, shelving(300, 270, 2, WHITE, (w, i) => row(w, 62, i ? jar : (colour) => sized(0, 0, 0.85, bottle(colour)), i), GLASS).slice(1)),
  hang("poster", 90, OFF, -620, picture(160, 200, (w, h) => [sized(0, -h * 0.62, 1.2, heart(CORAL)), line("M-52 -24h28l10 -22l16 36l10 -14h40", TEAL, 5)], STEEL)),
  hang("window", 470, 400, -540, casement(300, 310, townView, { blind: MINT, rows: 1 })),
  striplight(-200, -250),
  striplight(470, 300),
  stand("curtain", 830, OFF, 170, curtainScreen(280)),
  stand("drip", 190, OFF, 150, line("M0 -6V-560h44M-40 -6h80", SLATE, 8), box(44, -450, 50, 96, GLASS, 14), line("M44 -450q0 150 60 200", WHITE, 4)),
  noted("hospital bed", { depth: 132, narrow: -310 }, sized(540, -130, 0.87, bedstead("#a9d3d0", STEEL), lying("bed", { roles: "patient", words: "couch, examination table" }))),
  seatedAt("desk", -300, -230, 70, { width: 270, art: desk(270, WHITE, at(-20, 0, laptop())), chair: officeChair(TEAL), left: { roles: "doctor, dentist, vet, therapist" }, right: { roles: "patient" } }),
  mark("bedside", 150, 420, 60, { facing: "right", roles: "nurse, doctor" }),
);

export const courtroom = interior(
  "courtroom",
  { name: "Courtroom", about: "A judge's bench under a pair of scales, with a witness box and counsel's table.", keywords: "court, courthouse, trial, tribunal, hearing, jury, town hall, council chamber, parliament, senate, debate" },
  wall("#ecdfc8"),
  dado(WOOD, panels, 330),
  gallery("#e3d4ba", panels, OAK, [-460, 0, 460].map((x) => at(x, -200, casement(260, 520, skyView, { arched: true, rows: 3, frame: CREAM })))),
  floor("#c99a8f", carpet, OAK),
  [-330, 330].map((x) => at(x, -WALL, column(CREAM, 855))),
  at(0, -810, disc(0, 0, 128, OAK), disc(0, 0, 112, "#8499b8"), line("M0 -72V66M-34 68H34M-66 -46H66M-66 -46l-24 62h48ZM66 -46l-24 62h48Z", GOLD, 7)),
  door(-810, -480, OAK, { frame: WALNUT }),
  hang("portrait", -520, OFF, -620, picture(170, 220, landscape, GOLD)),
  hang("window", 680, OFF, -570, casement(280, 340, townView, { arched: true, frame: CREAM })),
  stand("high chair", 0, 0, 172, arch(0, 0, 230, 560, WALNUT), arch(0, -40, 180, 494, RED)),
  servedAt("bench", 0, 0, 115, { width: 480, art: counter(480, OAK, WALNUT, at(150, 0, line("M-40 -10L20 -30", WALNUT, 8), turned(24, -30, -18, box(0, 22, 26, 46, WALNUT, 6))), at(-160, 0, pile(2))), post: "judge", roles: "judge, magistrate, mayor" }),
  servedAt("stand", 620, 410, 85, { width: 270, art: counter(270, WOOD, OAK), post: "witness", roles: "witness, defendant", words: "witness box, witness stand, dock" }),
  seatedAt("table", -560, -280, 50, { width: 230, art: table(230, OAK, papers()), chair: chair(RED, WALNUT), left: { roles: "lawyer, attorney, prosecutor" } }),
);
