// The furniture that is a prop too: its page's width and height, its art and its spots.
import {
  armchair,
  barrel,
  bedstead,
  bench,
  bookcase,
  chair,
  cooker,
  counter,
  desk,
  floorLamp,
  fridge,
  lowTable,
  officeChair,
  sofa,
  stool,
  table,
  throne,
  waterCooler,
} from "./kit/furniture.mjs";
import { bush, fence, log, stump } from "./kit/nature.mjs";
import { BLUE, CORAL, GOLD, PINE, TEAL, WOOD } from "./kit/palette.mjs";
import { BED, COUNTER, DESK, seat, spot, surface } from "./kit/stage.mjs";

/** A prop gets its shadow from the stage. */
const bare = (art) => art.slice(1);
// A seat faces the prop's middle, so a lone one lies just left of it.
const single = (name) => seat(name, -1);
const pair = (name) => [seat(name, -140), seat(name, 140)];

export const PROPS = {
  chair: [200, 320, bare(chair(CORAL)), single("chair")],
  office_chair: [220, 360, bare(officeChair(TEAL)), single("chair")],
  stool: [150, 140, bare(stool(CORAL)), single("stool")],
  armchair: [300, 320, bare(armchair(TEAL)), single("armchair")],
  sofa: [590, 320, bare(sofa(GOLD)), pair("sofa")],
  bench: [520, 290, bare(bench()), pair("bench")],
  throne: [320, 640, bare(throne()), single("throne")],
  log: [510, 130, bare(log()), pair("log")],
  stump: [220, 150, bare(stump()), single("stump")],
  bed: [720, 340, bare(bedstead(BLUE)), spot("bed", -1, 0, 640, BED)],
  table: [350, 240, bare(table(340, WOOD)), surface("table", 340, DESK)],
  desk: [390, 240, bare(desk(380, PINE)), surface("desk", 380, DESK)],
  coffee_table: [290, 130, bare(lowTable(280, WOOD)), surface("table", 280, 115)],
  counter: [450, 310, bare(counter(440, TEAL, PINE)), surface("counter", 440, COUNTER)],
  bookcase: [350, 610, bare(bookcase(340, 600))],
  fridge: [270, 650, bare(fridge())],
  stove: [240, 310, cooker(), surface("stove", 230, COUNTER)],
  floor_lamp: [150, 670, bare(floorLamp()).filter((part) => part.name !== "lamplight")],
  water_cooler: [120, 440, bare(waterCooler())],
  barrel: [200, 240, bare(barrel()), surface("barrel", 150, 230)],
  fence: [410, 180, fence(400, PINE)],
  bush: [340, 160, bare(bush())],
};
