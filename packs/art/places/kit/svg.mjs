// Shapes as plain objects, and their text. Up is negative, and a thing's origin is where it stands.

const flat = (children) => children.flat(Infinity).filter(Boolean);
const element = (tag, attributes, ...children) => ({ tag, attributes, children: flat(children) });

export const rect = (x, y, width, height, fill, rx) => element("rect", { fill, x, y, width, height, rx });
/** A rectangle by the middle of its lower edge. */
export const box = (x, y, width, height, fill, rx) => rect(x - width / 2, y - height, width, height, fill, rx);
export const disc = (cx, cy, r, fill) => element("circle", { fill, cx, cy, r });
export const oval = (cx, cy, rx, ry, fill) => element("ellipse", { fill, cx, cy, rx, ry });
export const path = (d, fill) => element("path", { fill, d: flat([d]).join(" ") });
export const line = (d, stroke, width) => element("path", { fill: "none", stroke, "stroke-width": width, d: flat([d]).join(" ") });
export const poly = (fill, ...points) => path(`M${points.join(" ")}Z`, fill);

/** Outlines, so that many shapes of one colour can be one path. */
export const boxOutline = (x, y, w, h) => `M${x - w / 2} ${y}h${w}v${-h}h${-w}Z`;
export const discOutline = (x, y, r) => `M${x - r} ${y}a${r} ${r} 0 0 1 ${2 * r} 0a${r} ${r} 0 0 1 ${-2 * r} 0Z`;
export const archOutline = (x, y, w, h) => `M${x - w / 2} ${y}v${w / 2 - h}a${w / 2} ${w / 2} 0 0 1 ${w} 0v${h - w / 2}Z`;
export const arch = (x, y, w, h, fill) => path(archOutline(x, y, w, h), fill);

const transformed = (transform, children) => element("g", { transform }, children);
export const at = (x, y, ...children) => transformed(`translate(${x} ${y})`, children);
export const sized = (x, y, scale, ...children) => transformed(`translate(${x} ${y}) scale(${scale})`, children);
export const turned = (x, y, degrees, ...children) => transformed(`translate(${x} ${y}) rotate(${degrees})`, children);
export const mirrored = (...children) => transformed("scale(-1 1)", children);
export const withMirror = (...children) => [children, mirrored(children)];

/** A named group. Its notes go to the place's JSON file. */
export const noted = (name, notes, ...children) => ({ ...element("g", {}, children), name, notes });
export const layer = (name, ...children) => noted(name, {}, children);

export const times = (count, make) => Array.from({ length: count }, (_, i) => make(i));
/** Makes things at even steps from one value to another. */
export const spread = (count, from, to, make) => times(count, (i) => make(count > 1 ? from + ((to - from) * i) / (count - 1) : (from + to) / 2, i));
export const grid = (columns, left, right, rows, top, bottom, make) =>
  spread(rows, top, bottom, (y, row) => spread(columns, left, right, (x, column) => make(x, y, column, row)));
export const cycle = (list, i) => list[i % list.length];

/** Returns a source of numbers in a range, the same at every run. */
export function dice(seed) {
  let state = Math.abs(Math.round(seed)) * 7919 + 104729;
  return (low = 0, high = 1) => {
    state = (state * 48271) % 2147483647;
    return low + ((high - low) * state) / 2147483647;
  };
}

export function scatter(count, seed, [left, top, right, bottom], make) {
  const roll = dice(seed);
  return times(count, (i) => make(left + ((right - left) * (i + roll())) / count, roll(top, bottom), i));
}

const rounded = (value) => String(value).replace(/\d+\.\d+(e-\d+)?/g, (n) => String(+(+n).toFixed(+n < 2 ? 3 : 1)));

/** Returns an SVG file's text, and the notes on its layers by their names, which are numbered if they repeat. */
export function written(title, [x, y, width, height], ...children) {
  const names = (node) => [node.name ?? [], node.children.flatMap(names)].flat();
  const all = flat(children).flatMap(names);
  const uses = new Map();
  const notes = {};
  const write = (node, indent) => {
    let id;
    if (node.name) {
      uses.set(node.name, (uses.get(node.name) ?? 0) + 1);
      const name = all.indexOf(node.name) < all.lastIndexOf(node.name) ? `${node.name} ${uses.get(node.name)}` : node.name;
      id = name.replaceAll(" ", "-");
      if (Object.values(node.notes).some((value) => value !== undefined)) notes[name] = node.notes;
    }
    const attributes = Object.entries({ id, ...node.attributes })
      .filter(([, value]) => value !== undefined)
      .map(([key, value]) => ` ${key}="${rounded(value)}"`)
      .join("");
    if (node.tag !== "g") return `${indent}<${node.tag}${attributes}/>\n`;
    return `${indent}<g${attributes}>\n${node.children.map((child) => write(child, indent + " ")).join("")}${indent}</g>\n`;
  };
  const body = flat(children)
    .map((child) => write(child, " "))
    .join("");
  const page = `width="${width}" height="${height}" viewBox="${x} ${y} ${width} ${height}"`;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" ${page} stroke-linecap="round" stroke-linejoin="round">
 <!-- Made by packs/art/places/build.mjs. -->
 <title>${title}</title>
${body}</svg>
`;
  return { svg, notes };
}
