// Scenery has no outlines, and paler colours than the cast, so that the cast stands out.

export const WHITE = "#fffaf0";
export const CREAM = "#f7ecd9";
export const SAND = "#efd9b4";
export const PINE = "#e6bd8f";
export const WOOD = "#d3a37c";
export const OAK = "#bd8c6b";
export const WALNUT = "#9f735e";
export const RED = "#dd7b72";
export const CORAL = "#eb9a88";
export const PINK = "#f5bcc0";
export const ORANGE = "#f2ab6b";
export const GOLD = "#f3cd80";
export const LIME = "#b5d98c";
export const SAGE = "#a1c79e";
export const LEAF = "#74b588";
export const MINT = "#bcdcd6";
export const TEAL = "#7fb7bd";
export const GLASS = "#d5ecf3";
export const BLUE = "#93b4dd";
export const LILAC = "#b3a5d2";
export const STEEL = "#c3ccd8";
export const STONE = "#c2bbc4";
export const SLATE = "#7f8fab";
export const INK = "#625f7a";
export const LAMP = "#fff1bd";
export const BRIGHTS = [CORAL, TEAL, GOLD, LILAC, SAGE, BLUE, ORANGE];

const hex = (level) => Math.round(level).toString(16).padStart(2, "0");
const level = (colour, i) => parseInt(colour.slice(i, i + 2), 16);

export const mix = (from, to, share) => "#" + [1, 3, 5].map((i) => hex(level(from, i) * (1 - share) + level(to, i) * share)).join("");
/** Shadows lean to plum, and lights to cream. */
export const dark = (colour, share = 0.12) => mix(colour, "#5a3f5e", share);
export const pale = (colour, share = 0.3) => mix(colour, "#fffdf6", share);
export const clear = (colour, opacity) => colour + hex(255 * opacity);
export const SHADOW = clear("#5a3f5e", 0.13);
