// What is written round the cards: the clock and the score, the seats' plates, and the prompt.

import { $, button, html } from "./dom.js";
import { announce } from "./messages.js";
import { clock, counted, spaced } from "./words.js";

export function showStatus(sitting) {
  const { signal } = sitting;
  let [state, since] = [sitting.state, performance.now()];

  function tick() {
    if (state !== sitting.state) [state, since] = [sitting.state, performance.now()];
    const elapsed = state.over ? 0 : (performance.now() - since) / 1000;
    const facts = Object.entries(state.variables).map(([name, value]) => [spaced(name), value]);
    if (state.score !== null) facts.push(["Score", String(state.score)]);
    if (sitting.isPatience) facts.push(["Moves", String(state.played)]);
    facts.push(["Time", clock(state.seconds + elapsed)]);
    const fact = ([name, value]) => html("div", {}, html("dt", {}, name), html("dd", {}, value));
    $("#status").replaceChildren(...facts.map(fact));
  }

  function show() {
    tick();
    $("#board").ariaBusy = sitting.isBusy;
    markCards(sitting);
    showSeats(sitting);
    showPrompt(sitting);
  }

  document.title = `${sitting.game.title} · cardtable`;
  $("#title").textContent = sitting.game.title;
  $("#deal").textContent = state.deal ? `Deal ${state.deal}` : "";
  const timer = setInterval(tick, 1000);
  signal.addEventListener("abort", () => {
    clearInterval(timer);
    for (const part of ["#status", "#seats", "#prompt", "#deals", "#deal"])
      $(part).replaceChildren();
  });
  sitting.addEventListener("change", show, { signal });
  sitting.board.element.addEventListener("drawn", () => showSeats(sitting), { signal });
}

/** Dim the cards of the hand that may not be played, and show where a tap would deal. */
function markCards({ board, moves }) {
  const plays = moves.filter((move) => move.kind === "play");
  const held = [...new Set(plays.map((move) => move.source))].flatMap((name) =>
    board.cards.in(name),
  );
  const barred = held.filter((card) => !plays.some((move) => move.card === card.face));
  board.mark("dimmed", barred);
  for (const card of board.element.querySelectorAll(".card"))
    card.ariaDisabled = barred.includes(card) || null;
  const deals = moves.filter((move) => move.kind === "deal" && move.source);
  board.mark(
    "deals",
    deals.map((move) => board.top(move.source)),
  );
}

function showSeats({ board, game, state }) {
  const { plates = [], prompt = 0 } = board.fitted;
  const plate = ({ left, top, width }, seat) => {
    const acts = seat === state.turn && !state.over;
    const name = html("span", {}, game.seats[seat] + (seat ? "" : " (you)"));
    const element = html(
      "p",
      { class: acts ? "seat acts" : "seat" },
      name,
      html("b", {}, String(state.scores[seat])),
    );
    Object.assign(element.style, { left: `${left}px`, top: `${top}px`, width: `${width}px` });
    return element;
  };
  $("#seats").replaceChildren(...plates.map(plate));
  $("#prompt").style.top = `${prompt}px`;
}

/** The deals that no tap on a face-down stock would make. */
function dealButtons(sitting) {
  const { state, board } = sitting;
  const isTappable = ({ source, text }) =>
    text === "deal" &&
    board.drawn.includes(board.piles.get(source)) &&
    !board.piles.get(source).pairs;
  const deals = state.moves.filter((move) => move.kind === "deal" && !isTappable(move));
  const label = (move) => spaced(move.text === "deal" && !move.source ? move.rule : move.text);
  return deals.map((move) =>
    button(label(move), () => sitting.play([move.text]), { class: "primary" }),
  );
}

function choicePrompt({ choice, hand, game }) {
  const left = choice.count - hand.chosen.length;
  const whom = choice.for === null ? "" : game.seats[choice.for];
  if (left) {
    const more = hand.chosen.length ? `${left} more` : counted(left, "card");
    return html("p", {}, `Choose ${more}${whom && ` for ${whom}`}`);
  }
  const label = `${spaced(choice.rule)} ${counted(choice.count, "card")}${whom && ` to ${whom}`}`;
  return button(label, () => hand.confirm(), { class: "primary" });
}

function showPrompt(sitting) {
  if (sitting.isPatience) return update($("#deals"), dealButtons(sitting));
  const asked = sitting.choice ? choicePrompt(sitting) : html("p", {}, "Your turn");
  const parts = sitting.moves.length ? [asked, ...dealButtons(sitting)] : [];
  if (update($("#prompt"), parts)) announce($("#prompt").textContent);
}

/** Replace the children only if their words differ, and never drop the keyboard's focus. */
function update(parent, children) {
  if (parent.textContent === children.map((child) => child.textContent).join("")) return false;
  const hadFocus = parent.contains(document.activeElement);
  parent.replaceChildren(...children);
  if (hadFocus) $('#board [tabindex="0"]')?.focus();
  return true;
}
