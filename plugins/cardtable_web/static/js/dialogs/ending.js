// The end of a game, and the wheel of cards that celebrates a win.

import { newCard, RANKS } from "../cards.js";
import { figures, html } from "../dom.js";
import { clock } from "../words.js";
import { actions, showDialog } from "./dialog.js";
import { scoreSheet } from "./scores.js";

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

export function showEnding(table, commands) {
  const { isPatience, state } = table;
  const isWin = state.outcome === "won";
  const facts = { Time: clock(state.seconds), Moves: state.played, Score: state.score };
  const result = isPatience ? figures(Object.entries(facts)) : scoreSheet(table);
  const footer = actions({ "Other games": commands.games, "New deal": commands.deal });
  const kind = isPatience ? "small ending" : "";
  showDialog(state.result, result, { kind, footer, backdrop: isWin && celebration() });
}
