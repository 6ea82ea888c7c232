// The peer: draws a display list with Skia, and writes raw RGBA frames to standard output.
// Usage: node peer.mjs LIST.json [EVERY], which draws every EVERY-th frame.
import { readFileSync, writeFileSync } from "node:fs";
import { Path2D, createCanvas } from "@napi-rs/canvas";

const [file, every = 1] = process.argv.slice(2);
const { width, height, drawings, frames } = JSON.parse(readFileSync(file, "utf8"));
const paths = drawings.map((fills) => fills.map((fill) => ({ ...fill, path: new Path2D(fill.path) })));
const canvas = createCanvas(width, height);
const context = canvas.getContext("2d");

function draw(pieces) {
  for (const { drawing, shadow, matrix } of pieces) {
    context.setTransform(...matrix);
    if (shadow === undefined) {
      for (const { path, color, rule } of paths[drawing]) {
        context.fillStyle = color;
        context.fill(path, rule);
      }
    } else {
      const gradient = context.createRadialGradient(0, 0, 0, 0, 0, 1);
      shadow.forEach(([at, color]) => gradient.addColorStop(at, color));
      context.fillStyle = gradient;
      context.fillRect(-1, -1, 2, 2);
    }
  }
}

// A backdrop that the next frame shares is drawn once, and copied from then on.
const keys = frames.map((frame) => JSON.stringify(frame.backdrop));
let kept = {};
for (let i = 0; i < frames.length; i += Number(every)) {
  context.reset();
  if (kept.key === keys[i]) {
    context.putImageData(kept.pixels, 0, 0);
  } else {
    draw(frames[i].backdrop);
    if (keys[i + 1] === keys[i]) kept = { key: keys[i], pixels: context.getImageData(0, 0, width, height) };
  }
  draw(frames[i].front);
  writeFileSync(1, canvas.data());
  // The buffer is freed only on a turn of the event loop.
  await new Promise(setImmediate);
}
