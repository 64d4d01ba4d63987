// The end of a game, and the wheel of cards that celebrates a win.

import { newCard, RANKS } from "../cards.js";
import { html } from "../dom.js";
import { clock, listed } from "../words.js";
import { actions, showDialog } from "./dialog.js";
import { figures } from "./reading.js";
import { scoreSheet, seatName } from "./scores.js";

const SPARKS = 70;

function numbered(element, place, count) {
  element.style.setProperty("--place", place / count);
  return element;
}

function celebration() {
  const faces = [..."SHCD"].flatMap((suit) => [...RANKS].map((rank) => rank + suit));
  const cards = faces.map((face, place) => numbered(newCard(face), place, faces.length));
  const sparks = Array.from({ length: SPARKS }, (_, place) => {
    const spark = numbered(html("i"), place, SPARKS);
    spark.style.setProperty("--chance", Math.random());
    return spark;
  });
  return html(
    "div",
    { class: "celebration", "aria-hidden": "true" },
    html("div", { class: "wheel" }, cards),
    sparks,
  );
}

export function showEnding(sitting, commands) {
  const { game, state } = sitting;
  const isWin = state.winners.includes(0);
  const winners = state.winners.map((seat) => seatName(game, seat));
  const title = `${listed(winners)} ${isWin || winners.length > 1 ? "win" : "wins"}${isWin ? "!" : ""}`;
  const result = sitting.isPatience
    ? figures({ Time: clock(state.seconds), Moves: state.played, Score: state.score })
    : scoreSheet(sitting);
  const ways = actions({ "Other games": commands.games, "New deal": commands.deal });
  showDialog(title, [result, ways], { kind: "small ending", backdrop: isWin && celebration() });
}
