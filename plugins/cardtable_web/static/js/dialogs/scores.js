// For games of several seats: the score sheet and the last trick.

import { newCard } from "../cards.js";
import { grid, html, withCards } from "../dom.js";
import { cardName } from "../words.js";
import { actions, showDialog } from "./dialog.js";

/** A column for each side, with the reason for each score under it. */
export function scoreSheet({ shown: { score_sheet: sheet } }) {
  const cell = ({ points, note }) => [String(points), note && html("small", {}, withCards(note))];
  const rows = sheet.hands.map((hand, place) => [String(place + 1), ...hand.map(cell)]);
  const element = grid(["Hand", ...sheet.sides], [...rows, ["Total", ...sheet.totals.map(String)]]);
  element.className = "sheet";
  return html("div", {}, element, sheet.target && html("p", { class: "target" }, sheet.target));
}

export function showSheet(table) {
  const sheet = scoreSheet(table);
  const closed = showDialog("Scores", sheet, { footer: actions({ "Play on": null }) });
  sheet.lastChild.scrollIntoView({ block: "end" });
  return closed;
}

function faceUp(card) {
  return html("div", { role: "img", "aria-label": cardName(card) }, newCard(card));
}

export function showLastTrick({ game, state }) {
  const { cards, winner } = state.last_trick;
  const played = cards.map(({ seat, card }) =>
    html("li", { class: seat === winner && "winner" }, faceUp(card), game.seat_names[seat]),
  );
  const taker = winner !== null && html("p", {}, `${game.seat_names[winner]} took it.`);
  showDialog("Last trick", [html("ol", { class: "trick" }, played), taker], { kind: "small" });
}
