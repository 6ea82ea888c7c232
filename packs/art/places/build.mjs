// Writes the built-in places and furniture props: node packs/art/places/build.mjs
import { BOTTOM, TOP } from "./kit/shell.mjs";
import { written } from "./kit/svg.mjs";
import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { PROPS } from "./props.mjs";

const packs = new URL("../../", import.meta.url);
const sets = new URL("sets/", import.meta.url);

const entries = (object, indent) =>
  Object.entries(object)
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => `${indent}"${key}": ${JSON.stringify(value)}`)
    .join(",\n");

function writePlace({ id, art, name, about, ...facts }) {
  const { svg, notes } = written(name, [-960, TOP, 1920, BOTTOM - TOP], art);
  const folder = new URL(`places/${id}/`, packs);
  const head = entries({ toonreel: 1, id, name, about, svg: "place.svg", ground: 0, ...facts }, "  ");
  mkdirSync(folder, { recursive: true });
  writeFileSync(new URL("place.svg", folder), svg);
  writeFileSync(new URL("place.json", folder), `{\n${head},\n  "layers": {\n${entries(notes, "    ")}\n  }\n}\n`);
}

for (const file of readdirSync(sets)) {
  Object.values(await import(new URL(file, sets))).forEach(writePlace);
}
for (const [id, [width, height, ...art]] of Object.entries(PROPS)) {
  writeFileSync(new URL(`props/${id}.svg`, packs), written(id, [-width / 2, -height, width, height], art).svg);
}
