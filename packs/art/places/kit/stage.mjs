// Puts things on the floor, and names the spots that actors use.
import { SHADOW } from "./palette.mjs";
import { at, box, mirrored, noted, oval, sized } from "./svg.mjs";

/** The depth at which a room's back wall meets its floor. */
export const WALL = 185;
export const SEAT = 125;
export const BED = 140;
export const DESK = 225;
export const COUNTER = 290;

/** For `narrow`: a narrow stage does without the thing. */
export const OFF = "off";

export const scaleAt = (depth) => 1 - depth / 1000;

const moving = (x, narrow) => (narrow === OFF ? { only: "wide" } : { narrow: Math.round(narrow - x) });

/** Stands a thing on the floor: at `x` on a wide stage, and at `narrow` on one 1080 wide. */
export const stand = (name, x, narrow, depth, ...art) => noted(name, { depth, ...moving(x, narrow) }, sized(x, -depth, scaleAt(depth), art));

/** Puts a thing behind all actors. */
export const hang = (name, x, narrow, y, ...art) => noted(name, moving(x, narrow), at(x, y, art));

/** What only a picture that is taller than wide shows. */
export const tall = (...art) => noted("high up", { only: "tall" }, art);

/** Puts a thing in front of all actors, at a lower corner. */
export const nearby = (x, ...art) => noted("front", { parallax: 1.12, narrow: -Math.sign(x) * 400 }, at(x, 165, art));

export const shadow = (width) => oval(0, -2, width / 2, 13, SHADOW);

const listed = (words) => words?.split(", ");

/** An unpainted box. `words` and `roles` are lists with commas. */
export const spot = (name, x, y, width, height, { words, roles, ...notes } = {}) =>
  noted(name, { ...notes, words: listed(words), roles: listed(roles) }, box(x, y, width, height, "none"));

export const seat = (name, x, facing, notes) => spot(`seat ${name}`, x, 0, 140, SEAT, { facing, ...notes });
export const surface = (name, width, height, notes) => spot(`surface ${name}`, 0, 0, width, height, notes);

/** Somewhere to stand, by the thing that it is named after. */
export const mark = (name, x, narrow, depth, notes) => noted("by " + name, moving(x, narrow), spot(`mark ${name}`, x, -depth, 160, 480, notes));

/** Stands a seat that is drawn facing right. It lies just behind whoever sits on it. */
export const seated = (name, x, narrow, depth, facing, art, notes) =>
  noted(
    name,
    { depth: depth + 2, ...moving(x, narrow) },
    sized(x, -depth, scaleAt(depth), facing === "left" ? mirrored(art) : art, seat(name, 0, facing, notes)),
  );

/** Stands a sofa or bench, whose two sitters face each other. */
export const settle = (name, x, narrow, depth, art, { apart = 280, ...notes } = {}) =>
  noted(
    name,
    { depth: depth + 2, ...moving(x, narrow) },
    sized(x, -depth, scaleAt(depth), art, seat(name, -apart / 2, "right", notes), seat(name, apart / 2, "left", notes)),
  );

/** Stands a table with a seat at either end or at one. `left` and `right` are their notes. */
export function seatedAt(name, x, narrow, depth, { width, art, chair, called = "chair", left = {}, right = {}, words }) {
  const out = (Math.max(width, 250) / 2 + 46) * scaleAt(depth);
  const end = (way, facing, notes) => notes && seated(called, x + way * out, narrow === OFF ? OFF : narrow + way * out, depth, facing, chair, notes);
  return [end(-1, "right", left), end(1, "left", right), stand(name, x, narrow, depth - 10, art, surface(name, width, DESK, { words }))];
}

/** Stands a counter, with a mark behind it for whoever works there. */
export function servedAt(name, x, narrow, depth, { width, art, post, roles, words, aside = 0, height = COUNTER }) {
  const facing = x > 0 ? "left" : "right";
  return [
    mark(post, x + aside, narrow === OFF ? OFF : narrow + aside, depth + 45, { roles, facing, words: `behind the ${name}` }),
    stand(name, x, narrow, depth, art, surface(name, width, height, { station: post, words })),
  ];
}

/** Describes a place. `keywords` holds up to three lists, parted by bars: its own, the broad and the near. */
export function place(id, { keywords, ...facts }, ...art) {
  const [own, broad, near] = keywords.split("|").map((list) => listed(list.trim() || undefined));
  return { id, ...facts, keywords: own, broad, near, art };
}
export const interior = (id, facts, ...art) => place(id, { solids: "wood", ambience: "room", indoors: true, ...facts }, art);
export const exterior = (id, facts, ...art) => place(id, { solids: "earth", ambience: "birds", ...facts }, art);
