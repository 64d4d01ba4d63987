// Playing by keyboard. The board is one tab stop, and the arrows move within it.

import { announce } from "../messages.js";
import { cardName, listed } from "../words.js";

export function listenToKeyboard(sitting, signal) {
  const { board, hand } = sitting;
  const listen = (type, listener) => board.element.addEventListener(type, listener, { signal });
  const spot = (pile) => board.fitted.spots.get(pile.name);
  const first = board.drawn.find((pile) => pile.private && pile.owner === 0) ?? board.drawn[0];
  /** The focused pile, and how many of its stops lie above the focus. */
  let cursor = { pile: first, depth: 0 };
  let hadFocus = false;
  let lifted = null;

  function readingOrder() {
    const piles = board.drawn.filter((pile) => board.stops(pile).length);
    return piles.sort((a, b) => spot(a).y - spot(b).y || spot(a).x - spot(b).x);
  }

  function current() {
    if (!board.stops(cursor.pile).length) cursor = { pile: nearest(() => true) ?? first, depth: 0 };
    const stops = board.stops(cursor.pile);
    cursor.depth = Math.max(0, Math.min(cursor.depth, stops.length - 1));
    return stops.at(-1 - cursor.depth);
  }

  function settle(takesFocus) {
    for (const element of board.element.querySelectorAll('[tabindex="0"]')) element.tabIndex = -1;
    const element = current();
    if (element) element.tabIndex = 0;
    if (takesFocus) element?.focus({ preventScroll: true });
  }

  function nearest(isWanted) {
    const here = spot(cursor.pile);
    const distance = (pile) => Math.hypot(spot(pile).x - here.x, spot(pile).y - here.y);
    return readingOrder()
      .filter(isWanted)
      .sort((a, b) => distance(a) - distance(b))[0];
  }

  /** Go along the focused fan if it runs that way, and otherwise to the next pile. */
  function go(axis, sign) {
    const { fan } = spot(cursor.pile);
    const isAlong = !lifted && fan && (fan === "down") === (axis === "y");
    const depth = cursor.depth - sign * (fan === "left" ? -1 : 1);
    if (isAlong && depth >= 0 && depth < board.stops(cursor.pile).length) cursor.depth = depth;
    else if (axis === "x") {
      const piles = readingOrder();
      cursor = { pile: piles.at((piles.indexOf(cursor.pile) + sign) % piles.length), depth: 0 };
    } else {
      const pile = nearest((other) => (spot(other).y - spot(cursor.pile).y) * sign > 1);
      if (pile) cursor = { pile, depth: 0 };
    }
    settle(true);
  }

  function hold(cards) {
    lifted = cards;
    board.mark("held", cards?.cards);
    hand.light(cards);
  }

  function pickUp() {
    const place = board.locate(current());
    const cards = hand.lift(place);
    if (!cards || hand.isPlayed(cards)) return hand.tap(place);
    hold(cards);
    const labels = [...hand.targets(cards).keys()].map((name) => board.piles.get(name).label);
    const where = labels.length ? `It can go to ${listed(labels)}` : "It has no move";
    announce(`Picked up the ${cardName(cards.cards[0].face)}. ${where}.`);
  }

  function putDown(target) {
    const cards = lifted;
    hold(null);
    if (!target || target === cards.pile) announce("Put back.");
    hand.drop(cards, target);
  }

  const keys = {
    ArrowLeft: () => go("x", -1),
    ArrowRight: () => go("x", 1),
    ArrowUp: () => go("y", -1),
    ArrowDown: () => go("y", 1),
    Enter: () => (lifted ? putDown(cursor.pile) : hand.tap(board.locate(current()))),
    " ": () => (lifted ? putDown(cursor.pile) : pickUp()),
    Escape: () => lifted && putDown(null),
  };

  listen("keydown", (event) => {
    if (!keys[event.key] || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    if (!event.key.startsWith("Arrow")) sitting.interrupt();
    keys[event.key]();
  });

  listen("focusin", ({ target }) => {
    const pile = board.locate(target)?.pile;
    if (pile) cursor = { pile, depth: board.stops(pile).toReversed().indexOf(target) };
  });

  // A card that changes pile loses the focus, so note beforehand whether the board had it.
  listen("drawing", () => {
    hadFocus = board.element.contains(document.activeElement);
    if (lifted) hold(null);
  });
  listen("drawn", () => settle(hadFocus));
}
