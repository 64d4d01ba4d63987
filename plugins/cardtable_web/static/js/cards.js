// The faces of the cards. A face is its notation, "7C", or "??" for a card out of sight.

import { html, svg } from "./dom.js";

export const RANKS = "A23456789TJQK";
export const HIDDEN = "??";
export const JOKER = "XX";
/** A card's height, in card widths. */
export const TALL = 1.4;

export const isHidden = (face) => face === HIDDEN;
export const rankText = (face) => ({ T: "10", X: "" })[face[0]] ?? face[0];

// For each rank, the heights of the pips in the two side columns, and in the middle one.
const PIPS = {
  2: [[], [36, 104]],
  3: [[], [36, 70, 104]],
  4: [[36, 104], []],
  5: [[36, 104], [70]],
  6: [[36, 70, 104], []],
  7: [[36, 70, 104], [53]],
  8: [
    [36, 70, 104],
    [53, 87],
  ],
  9: [[35, 58.3, 81.7, 105], [70]],
  T: [
    [35, 58.3, 81.7, 105],
    [46.6, 93.4],
  ],
};
const HALF_TURN = "rotate(180 50 70)";

export function pip(suit, x, y, scale, upsideDown = false) {
  const transform = `translate(${x} ${y}) scale(${upsideDown ? -scale : scale})`;
  return svg("use", { href: `/static/art/suits.svg#${suit}`, transform });
}

function court(rank, transform) {
  return svg("use", { class: "court", href: `/static/art/courts.svg#${rank}`, transform });
}

function index(face, x, y, widest) {
  const squeezed = face[0] === "T" ? { textLength: widest, lengthAdjust: "spacingAndGlyphs" } : {};
  return svg("text", { x, y, ...squeezed, class: face[0] === "Q" && "tailed" }, rankText(face));
}

function middle([rank, suit]) {
  if (rank === "A") return [pip("wreath", 50, 70, 1), pip(suit, 50, 69.5, 2.1)];
  if (!PIPS[rank]) {
    const belt = svg("rect", { class: "belt", x: 16, y: 68.4, width: 68, height: 3.2, rx: 1.6 });
    return [court(rank), court(rank, HALF_TURN), belt];
  }
  const [sides, centre] = PIPS[rank];
  const size = sides.length > 3 ? 0.9 : 1;
  const column = (x, heights) => heights.map((y) => pip(suit, x, y, size, y > 70));
  return [...column(34.5, sides), ...column(65.5, sides), ...column(50, centre)];
}

/** Pips and two-headed courts. The top edge and either side edge each show rank and suit. */
function classic(face) {
  const corners = () => [
    index(face, 13, 23, 20),
    pip(face[1], 12.5, 33.5, 0.58),
    pip(face[1], 87.5, 13.5, 0.7),
  ];
  return [...middle(face), ...corners(), svg("g", { transform: HALF_TURN }, corners())];
}

/** For small cards: an index as large as will fit, along the edge that stays in sight. */
function bold(face, edge) {
  const [rank, suit] = face;
  const isCourt = "JQK".includes(rank);
  if (edge === "top") {
    const picture = isCourt
      ? court(rank, "translate(-17.5 42) scale(1.35)")
      : pip(suit, 50, 94, 3.1);
    return [picture, index(face, rank === "T" ? 29 : 23, 38, 50), pip(suit, 78, 21.5, 1.55)];
  }
  const [near, far] = edge === "left" ? [22, 67] : [78, 33];
  const picture = isCourt ? court(rank, `translate(${far - 54} 66)`) : pip(suit, far, 106, 2.3);
  return [picture, index(face, near, 40, 39), pip(suit, near, 63, 1.5)];
}

/** A jester's cap, with a star in place of rank and suit along each edge that may stay in sight. */
function joker(edge) {
  const size = edge ? 1.6 : 1;
  const stars = [10 * size + 4, 96 - 10 * size].map((x) => pip("X", x, 10 * size + 6, size));
  const cap = svg("use", { href: "/static/art/courts.svg#joker" });
  return [cap, ...stars, svg("text", { x: 50, y: 128, class: "word" }, "JOKER")];
}

/** Draw a face on a card. `edge` is "" for the classic design, or "top", "left" or "right". */
export function paint(card, face, edge = "") {
  if (card.dataset.face === face && card.dataset.edge === edge) return;
  Object.assign(card.dataset, { face, edge });
  if (isHidden(face)) return card.replaceChildren();
  const attributes = { viewBox: "0 0 100 140", class: `suit-${face[1]}`, "aria-hidden": "true" };
  const design = face === JOKER ? joker(edge) : edge ? bold(face, edge) : classic(face);
  card.replaceChildren(svg("svg", attributes, design));
}

export function newCard(face = HIDDEN) {
  const card = html("div", { class: "card" });
  paint(card, face);
  return card;
}
