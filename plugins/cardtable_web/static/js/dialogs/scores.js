// For games of several seats: the score sheet and the last trick.

import { newCard } from "../cards.js";
import { grid, html } from "../dom.js";
import { cardName } from "../words.js";
import { actions, showDialog } from "./dialog.js";

export const seatName = (game, seat) => (seat ? game.seats[seat] : "You");

export function scoreSheet({ game, state }) {
  const rows = state.sheet.map((totals, row) => [
    String(row + 1),
    ...totals.map((total, seat) => String(total - (state.sheet[row - 1]?.[seat] ?? 0))),
  ]);
  const names = game.seats.map((_, seat) => seatName(game, seat));
  const table = grid(["Hand", ...names], [...rows, ["Total", ...state.scores.map(String)]]);
  table.className = "sheet";
  return table;
}

export function showSheet(sitting) {
  return showDialog("Scores", [scoreSheet(sitting), actions({ "Play on": null })]);
}

export function showLastTrick({ game, state }) {
  const { cards, winner } = state.last_trick;
  const played = cards.map(({ seat, card }) =>
    html(
      "li",
      { class: seat === winner && "winner" },
      html("div", { role: "img", "aria-label": cardName(card) }, newCard(card)),
      seatName(game, seat),
    ),
  );
  const taker = winner !== null && html("p", {}, `${seatName(game, winner)} took it.`);
  showDialog("Last trick", [html("ol", { class: "trick" }, played), taker], { kind: "small" });
}
