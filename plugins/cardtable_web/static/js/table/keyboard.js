// Playing by keyboard. The board is one tab stop, and the arrows move within it.

import { announce } from "../messages.js";
import { cardName, listed } from "../words.js";

export function listenToKeyboard(table) {
  const { board, game, gestures, signal } = table;
  const listen = (type, listener) => board.element.addEventListener(type, listener, { signal });
  const spot = (pile) => board.fitted.spots.get(pile.name);
  const first =
    board.drawn.find((pile) => pile.role === "hand" && pile.owner === game.you) ?? board.drawn[0];
  /** The focused pile, and how many of its stops lie above the focus. */
  let cursor = { pile: first, depth: 0 };
  let hadFocus = false;
  let lifted = null;
  /** With Shift held, the arrows also stop on covered cards, for a screen reader to read them. */
  let isReading = false;

  function readingOrder() {
    const piles = board.drawn.filter(
      (pile) =>
        board.stops(pile).length && (isReading || pile === cursor.pile || !board.isCovered(pile)),
    );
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

  /** The depth of the fan's next card that is on top, is in the hand or has a move; or null. */
  function nextDepth(step) {
    const stops = board.stops(cursor.pile).toReversed();
    const movable = table.moves.flatMap((move) =>
      board.cardsOf(move).slice(0, move.gesture.kind === "drag" ? 1 : undefined),
    );
    const isOpen = isReading || cursor.pile.role === "hand";
    for (let depth = cursor.depth + step; stops[depth]; depth += step)
      if (isOpen || depth === 0 || movable.includes(stops[depth])) return depth;
    return null;
  }

  /** Go along the focused fan if it runs that way, and otherwise to the next pile. */
  function go(axis, sign) {
    const { fan } = spot(cursor.pile);
    const isAlong = !lifted && fan && (fan === "down") === (axis === "y");
    const depth = nextDepth(-sign * (fan === "left" ? -1 : 1));
    if (isAlong && depth !== null) cursor.depth = depth;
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
    board.mark("picked", cards?.cards);
    gestures.light(cards);
  }

  function pickUp() {
    const place = board.locate(current());
    const cards = gestures.lift(place);
    if (!cards || gestures.isTapped(cards)) return gestures.tap(place);
    hold(cards);
    const labels = [...gestures.targets(cards).keys()].map((name) => board.piles.get(name).label);
    const where = labels.length ? `It can go to ${listed(labels)}` : "It has no move";
    announce(`Picked up the ${cardName(cards.cards[0].face)}. ${where}.`);
  }

  function putDown(target) {
    const cards = lifted;
    hold(null);
    if (!target || target === cards.pile) announce("Put back.");
    else gestures.drop(cards, [target]);
  }

  const keys = {
    ArrowLeft: () => go("x", -1),
    ArrowRight: () => go("x", 1),
    ArrowUp: () => go("y", -1),
    ArrowDown: () => go("y", 1),
    Enter: () => (lifted ? putDown(cursor.pile) : gestures.tap(board.locate(current()))),
    " ": () => (lifted ? putDown(cursor.pile) : pickUp()),
    Escape: () => (lifted ? putDown(null) : gestures.choose([])),
  };

  listen("keydown", (event) => {
    if (!keys[event.key] || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    if (!event.key.startsWith("Arrow")) table.touch();
    isReading = event.shiftKey;
    keys[event.key]();
  });

  listen("focusin", ({ target }) => {
    const pile = board.locate(target)?.pile;
    if (pile) cursor = { pile, depth: board.stops(pile).toReversed().indexOf(target) };
  });

  // A card that changes pile loses the focus, so note beforehand whether the board had it.
  listen("drawing", () => {
    hadFocus = board.element.contains(document.activeElement);
    if (lifted && !lifted.cards.every((card) => board.cards.in(lifted.pile.name).includes(card)))
      hold(null);
  });
  table.on("rest", () => lifted && gestures.light(lifted));
  listen("drawn", () => settle(hadFocus));
}
