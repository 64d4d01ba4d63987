// How the cards of one pile lie, given its spot: {x, y, width, fan, room, bold, centred, rows}.

import { isHidden, TALL } from "../cards.js";

/** Cards narrower than this many pixels take the bold design. */
export const SMALL = 62;
const FACE_DOWN_SHARE = 0.35;
/** From one row of a long hand down to the next, in card widths. */
export const ROW_STEP = 0.6;

// From one card to the next, in card widths: the least that leaves an index legible, and the best.
const STEPS = {
  classic: { down: [0.25, 0.31], across: [0.26, 0.34] },
  bold: { down: [0.38, 0.53], across: [0.4, 0.47] },
};

/** The step of a fan, from closed up (`ease` 0) to open (1). */
export function step(fan, bold, ease = 1) {
  const [least, best] = STEPS[bold ? "bold" : "classic"][fan === "down" ? "down" : "across"];
  return least + (best - least) * ease;
}

/** How far along its fan each card lies, in steps. */
export function distances(pile, faces) {
  const stacked = faces.length - (pile.shown ?? faces.length);
  let distance = 0;
  return faces.map((face, index) => {
    const here = distance;
    if (index >= stacked) distance += isHidden(face) && !pile.private ? FACE_DOWN_SHARE : 1;
    return here;
  });
}

/** Each card's corner, in pixels. A fan closes up to stay within its room. */
export function corners(pile, spot, faces) {
  const { x, y, width, fan } = spot;
  if (!fan || pile.shown === 0) return faces.map(() => ({ x, y }));
  if (spot.rows > 1) {
    const first = Math.ceil(faces.length / spot.rows);
    const below = { ...spot, y: y + width * ROW_STEP, rows: spot.rows - 1 };
    return [
      ...corners(pile, { ...spot, rows: 1 }, faces.slice(0, first)),
      ...corners(pile, below, faces.slice(first)),
    ];
  }
  const along = distances(pile, faces);
  const length = along.at(-1) || 1;
  const gap = Math.min((spot.step ?? step(fan, spot.bold)) * width, spot.room / length);
  const start = spot.centred ? (-gap * along.at(-1)) / 2 : 0;
  return along.map((distance) => {
    const shift = (start + gap * distance) * (fan === "left" ? -1 : 1);
    return fan === "down" ? { x, y: y + shift } : { x: x + shift, y };
  });
}

/** The design for a pile's cards: see `paint`. */
export function edgeInSight(pile, spot) {
  if (!spot.bold) return "";
  const overlapping = pile.shown === null || pile.shown > 1;
  return (overlapping && { right: "left", left: "right" }[spot.fan]) || "top";
}

export function overlap(one, other) {
  const across = Math.min(one.right, other.right) - Math.max(one.left, other.left);
  const down = Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top);
  return Math.max(0, across) * Math.max(0, down);
}

/** The box round some cards' corners. */
export function bounds(places, width) {
  const [xs, ys] = [places.map(({ x }) => x), places.map(({ y }) => y)];
  const [right, bottom] = [Math.max(...xs) + width, Math.max(...ys) + width * TALL];
  return { left: Math.min(...xs), top: Math.min(...ys), right, bottom };
}
