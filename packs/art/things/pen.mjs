// Shapes and colours for drawing things. Units are stage pixels, with y down.

export const INK = '#3b2a35';
export const RED = '#f2594b', DARK_RED = '#d4403f', PINK = '#ffb3b8', ORANGE = '#f7943c';
export const YELLOW = '#ffcb3d', GOLD = '#e8a72e', GREEN = '#62c159', DARK_GREEN = '#3f9d4f';
export const TEAL = '#35b0a2', BLUE = '#3fa7e0', DARK_BLUE = '#2b86c4', SKY = '#cfeefb', PURPLE = '#9d82e3';
export const WHITE = '#ffffff', PAPER = '#fff8ea', CREAM = '#ecdcc3', CARD = '#e0ac69', DARK_CARD = '#c48c4c';
export const WOOD = '#b5763f', DARK_WOOD = '#8a5430', COFFEE = '#6b4029';
export const STEEL = '#dde3ea', GREY = '#aab4c3', SLATE = '#5d6680', NIGHT = '#414760';

const short = (n) => +n.toFixed(1);
const path = (strings, ...values) => String.raw(strings, ...values.map(short));

export const box = (x, y, w, h, r = 0) => r === 0
  ? path`M${x} ${y}h${w}v${h}h${-w}z`
  : path`M${x + r} ${y}h${w - 2 * r}q${r} 0 ${r} ${r}v${h - 2 * r}q0 ${r} ${-r} ${r}h${2 * r - w}q${-r} 0 ${-r} ${-r}v${2 * r - h}q0 ${-r} ${r} ${-r}z`;
export const oval = (x, y, rx, ry = rx) =>
  path`M${x - rx} ${y}a${rx} ${ry} 0 1 0 ${2 * rx} 0a${rx} ${ry} 0 1 0 ${-2 * rx} 0z`;
export const times = (count, each) => Array.from({length: count}, (_, i) => each(i)).join('');

/** A shape with the cast's outline. A shape inside another makes a hole. */
export const solid = (d, fill) => `\n  <path fill="${fill}" stroke="${INK}" d="${d}"/>`;
export const flat = (d, fill) => `\n  <path fill="${fill}" d="${d}"/>`;
export const ink = (d) => solid(d, 'none');
export const line = (d, colour, width = 3) => `\n  <path fill="none" stroke="${colour}" stroke-width="${width}" d="${d}"/>`;
/** A shape with markings that reach its edge, under its outline. */
export const marked = (d, fill, ...markings) => flat(d, fill) + markings.join('') + ink(d);
export const writing = (x, y, width, count, gap = 11, colour = GREY) =>
  line(times(count, (i) => path`M${x} ${y + i * gap}h${width * (i === count - 1 ? 0.6 : 1)}`), colour);
export const group = (attributes, ...content) => `\n  <g ${attributes}>${content.join('').replaceAll('\n', '\n  ')}\n  </g>`;
/** What is left out when the thing gets a face. */
export const detail = (...content) => group('id="detail"', ...content);

export const svg = (viewBox, content) =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${viewBox.join(' ')}" fill-rule="evenodd" stroke-width="4.5" stroke-linecap="round" stroke-linejoin="round">${content}\n</svg>\n`;

/** A thing that stands on 0,0 and faces right; `grip` is where a hand holds it. */
export const thing = ([width, height], [x, y], ...parts) =>
  svg([-width / 2 - 6, -height - 6, width + 12, height + 12], `${parts.join('')}\n  <circle id="pivot" cx="${x}" cy="${y}" r="3" fill="none"/>`);
