// What the player is asked to do, and the buttons for moves that are not made with cards.

import { isHidden } from "./cards.js";
import { $, button, html } from "./dom.js";
import { announce } from "./messages.js";
import { counted } from "./words.js";

/** From this many buttons that begin with one word, such as bids, the word is written once. */
const LONG_ROW = 5;

export function showPrompt(table) {
  const { gestures, isPatience, state } = table;
  const asked = question(table);
  // A patience's buttons stay put during an animation, so that they can be pressed again at once.
  const pressed = (isPatience ? state.moves : table.moves).filter((m) => needsButton(m, table));
  const buttons = gestures.choices.length && !isPatience ? [] : moveButtons(pressed, table);
  if (isPatience) update($("#moves"), buttons);
  if (update($("#prompt"), isPatience ? asked : [...asked, ...buttons]))
    announce($("#prompt").textContent);
}

/** A tap needs a button too if its pile is not drawn, or shows a card that may have other moves. */
function needsButton({ gesture }, { board, state }) {
  if (gesture.kind !== "tap") return gesture.kind === "button";
  const pile = board.piles.get(gesture.pile);
  const top = state.piles[pile.name].at(-1);
  return pile.aside || (["stock", "waste"].includes(pile.role) && top && !isHidden(top));
}

function moveButtons(moves, { gestures, state }) {
  const firstWord = ({ label }) => label.split(" ")[0];
  return moves.flatMap((move) => {
    const word = firstWord(move);
    const row = moves.filter((other) => firstWord(other) === word && other.label !== word);
    const isShort = row.length >= LONG_ROW && row.includes(move);
    const text = isShort ? move.label.slice(word.length + 1) : move.label;
    const attributes = { class: "primary", "aria-label": move.label, "data-move": move.text };
    const element = button(text, (event) => gestures.press(move, event), attributes);
    return isShort && move === row[0] && !state.prompt ? [html("p", {}, word), element] : [element];
  });
}

function question(table) {
  const { gestures, isPatience, moves, state } = table;
  const { chosen, choices } = gestures;
  const cancel = button("Cancel", () => gestures.choose([]), { class: "quiet" });
  if (!moves.length) return [];
  if (choices.length) return [...moveButtons(choices, table), cancel];
  const count = state.prompt?.count ?? 1;
  if (count > 1) {
    const left = count - chosen.length;
    if (!left)
      return [button(state.prompt.confirm, () => gestures.confirm(), { class: "primary" })];
    return [html("p", {}, chosen.length ? `Choose ${left} more` : state.prompt.text)];
  }
  if (chosen.length) return [html("p", {}, `${counted(chosen.length, "card")} chosen`), cancel];
  const text = state.prompt?.text ?? (!isPatience && turnText(table));
  return text ? [html("p", {}, text)] : [];
}

/** If no card can be played, it names the taps that are possible, such as a draw. */
function turnText(table) {
  const moves = table.moves.filter((move) => !needsButton(move, table));
  if (moves.some(({ gesture }) => gesture.kind !== "tap")) return "Your turn";
  const labels = moves.map(({ label }) => label[0].toLowerCase() + label.slice(1));
  return moves.length > 0 && `Your turn: ${labels.join(", or ")}`;
}

/** Replace the children only if they differ, and never drop the keyboard's focus. */
function update(parent, children) {
  const same = (child, place) => child.isEqualNode(parent.children[place]);
  if (children.length === parent.children.length && children.every(same)) return false;
  const hadFocus = parent.contains(document.activeElement);
  parent.replaceChildren(...children);
  if (hadFocus) $('#board [tabindex="0"]')?.focus();
  return true;
}
