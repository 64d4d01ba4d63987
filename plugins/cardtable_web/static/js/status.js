// What is written round the cards: the facts, the clock and the score, and the seats' plates.

import { keepTime } from "./clock.js";
import { $, html, withCards } from "./dom.js";
import { showPrompt } from "./prompt.js";
import { clock, suitNamed } from "./words.js";

const TICK_MS = 250;

export function showStatus(table) {
  const seconds = keepTime(table);
  const time = html("dd");

  function tick() {
    const text = clock(seconds());
    if (time.textContent !== text) time.textContent = text;
  }

  function show() {
    // Among several seats, scores wait until the trick that changed them has been gathered.
    const state = table.isPatience ? table.state : table.shown;
    const shared = state.facts.filter(({ seat }) => seat === null || table.isPatience);
    const facts = shared.map(({ label, text }) => [label, text]);
    if (state.score !== null) facts.push(["Score", String(state.score)]);
    if (table.isPatience) facts.push(["Moves", String(state.played)]);
    const fact = (label, value) => html("div", {}, html("dt", {}, label), value);
    const parts = facts.map(([label, text]) => fact(label, factValue(text)));
    $("#status").replaceChildren(...parts, fact("Time", time));
    $("#board").setAttribute("aria-busy", table.isBusy);
    tick();
    markCards(table);
    showSeats(table);
    showPrompt(table);
  }

  document.title = `${table.game.title} · cardtable`;
  $("#title").textContent = table.game.title;
  $("#deal").textContent = table.state.deal === null ? "" : `Deal ${table.state.deal}`;
  document.body.classList.toggle("patience", table.isPatience);
  const timer = setInterval(tick, TICK_MS);
  table.signal.addEventListener("abort", () => {
    clearInterval(timer);
    for (const part of ["#status", "#seats", "#prompt", "#moves", "#deal"])
      $(part).replaceChildren();
  });
  table.on("change", show);
  table.board.element.addEventListener("drawn", () => showSeats(table), { signal: table.signal });
}

/** A suit, such as trumps, is shown with its symbol. */
function factValue(text) {
  const suit = suitNamed(text);
  return html(
    "dd",
    suit ? { class: `suit-${suit}`, "data-symbol": "♣♦♥♠"["CDHS".indexOf(suit)] } : {},
    text,
  );
}

/** Dim the cards in hand that may not be played, and mark new cards and piles to tap. */
function markCards({ board, game, moves, state }) {
  const playable = new Set(moves.flatMap((move) => board.cardsOf(move)));
  const hands = board.drawn.filter((pile) => pile.role === "hand" && pile.owner === game.you);
  const held = hands.flatMap((pile) => board.cards.in(pile.name));
  const barred = held.some((card) => playable.has(card))
    ? held.filter((c) => !playable.has(c))
    : [];
  board.mark("dimmed", barred);
  for (const card of board.element.querySelectorAll(".card"))
    card.ariaDisabled = barred.includes(card) || null;
  board.mark(
    "received",
    held.filter((card) => state.received.includes(card.face)),
  );
  const taps = moves.filter(({ gesture }) => gesture.kind === "tap");
  board.mark(
    "tappable",
    taps.map(({ gesture }) => board.top(gesture.pile)),
  );
}

function showSeats({ board, game, shown }) {
  const { plates = [], prompt } = board.fitted;
  const plate = (box, seat) => {
    const isPartner =
      seat !== game.you && game.sides.find((s) => s.includes(seat)).includes(game.you);
    const dealer = html("abbr", { class: "dealer", title: "Dealer", "aria-label": "Dealer" }, "D");
    const heading = html(
      "p",
      {},
      html("span", {}, game.seat_names[seat], isPartner && html("small", {}, " partner")),
      seat === shown.dealer && dealer,
      html("b", { title: "Score" }, String(shown.scores[seat])),
    );
    const facts = shown.facts
      .filter((fact) => fact.seat === seat)
      .map(({ label, text }) => html("li", {}, `${label} `, html("b", {}, withCards(text))));
    const element = html(
      "div",
      { class: "seat", "data-seat": seat },
      heading,
      html("ul", {}, facts),
    );
    element.classList.toggle("acts", seat === shown.turn && !shown.over);
    element.classList.toggle("partner", isPartner);
    element.classList.toggle("out", !shown.in_play.includes(seat));
    for (const [side, pixels] of Object.entries(box)) element.style[side] = `${pixels}px`;
    return element;
  };
  $("#seats").replaceChildren(...plates.map(plate));
  $("#prompt").style.bottom = prompt === undefined ? "" : `${prompt}px`;
}
