// A small picture of a game's opening, laid out as its table would be.

import { isHidden, pip, rankText, TALL } from "../cards.js";
import { svg } from "../dom.js";
import { layoutFor } from "../table/board.js";
import { corners } from "../table/fans.js";

const [WIDTH, HEIGHT, MARGIN] = [900, 560, 30];

function sketch({ x, y }, width, face) {
  const kind = !face ? "empty" : isHidden(face) ? "back" : "front";
  const outline = svg("rect", { class: kind, width: 100, height: 100 * TALL, rx: 9 });
  const marks = kind === "front" && [
    svg("text", { x: 26, y: 38 }, rankText(face)),
    pip(face[1], 56, 90, 3),
  ];
  const transform = `translate(${x} ${y}) scale(${width / 100})`;
  return svg("g", { transform, class: marks && `suit-${face[1]}` }, outline, marks);
}

export function preview({ game, piles }) {
  const { spots } = layoutFor(game).fit(piles, WIDTH, HEIGHT);
  const drawn = game.piles.filter((pile) => spots.has(pile.name)).sort((a, b) => a.layer - b.layer);
  const cards = drawn.flatMap((pile) => {
    const [spot, faces] = [spots.get(pile.name), piles[pile.name]];
    if (!faces.length) return spot.bare ? [] : [sketch(spot, spot.width)];
    const places = corners(pile, spot, faces);
    const inSight = spot.fan ? 0 : -1;
    return places.map((place, index) => sketch(place, spot.width, faces[index])).slice(inSight);
  });
  const viewBox = [-MARGIN, -MARGIN, WIDTH + 2 * MARGIN, HEIGHT + 2 * MARGIN].join(" ");
  return svg("svg", { viewBox, "aria-hidden": "true" }, cards);
}
