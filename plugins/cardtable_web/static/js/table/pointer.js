// Dragging and tapping, with a mouse, a finger or a pen.

import { bounds, overlap } from "./fans.js";
import { carry } from "./motion.js";

/** Cards follow the pointer once it has travelled this many pixels. */
const DRAG_START = 6;
/** A press that never strays further than this, or a third of a card if that is more, is a tap. */
const TAP_SLACK = 12;
/** The most milliseconds between the halves of a double click, and of a finger's double tap. */
const [DOUBLE_CLICK, DOUBLE_TAP] = [500, 250];

const distance = (a, b) => Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);

export function listenToPointer(table) {
  const { board, gestures, signal } = table;
  const listen = (type, listener) => board.element.addEventListener(type, listener, { signal });
  let press = null;
  let lastTap = null;
  let lastRelease = -Infinity;

  /** The piles under the carried cards, the most covered first. */
  function touched({ cards: [card] }) {
    const held = bounds([card.place], card.place.width);
    return board.drawn
      .filter((pile) => board.isInSight(pile))
      .map((pile) => ({ pile, area: overlap(held, board.box(pile)) }))
      .filter(({ area }) => area)
      .sort((a, b) => b.area - a.area)
      .map(({ pile }) => pile);
  }

  /** A card from the hand counts as played once it is half its width above or below its place. */
  function landing({ lifted, origins }) {
    if (lifted.pile.role !== "hand") return touched(lifted);
    const { y, width } = lifted.cards[0].place;
    const isClear = Math.abs(y - origins[0].y) > width / 2;
    return isClear ? touched(lifted).filter((pile) => pile !== lifted.pile) : [lifted.pile];
  }

  function tap({ place, card, clicks }, event) {
    const window = event.pointerType === "mouse" ? (clicks === 2 ? DOUBLE_CLICK : 0) : DOUBLE_TAP;
    const isSoon = lastTap && event.timeStamp - lastTap.event.timeStamp < window;
    const isSecondClick =
      isSoon && distance(event, lastTap.event) < TAP_SLACK && card !== lastTap.card;
    // An answer that came during the press may have moved the card within its pile, or off it.
    const index = board.cards.in(place.pile.name).indexOf(card);
    lastTap = { event, card };
    gestures.tap({ pile: place.pile, index }, { time: event.timeStamp, isSecondClick });
  }

  function release(event) {
    if (event.pointerId !== press?.start.pointerId) return;
    const ended = press;
    const isLetGo = event.type === "pointerup";
    const slack = Math.max(TAP_SLACK, board.fitted.cardWidth / 3);
    const isTap = Math.max(ended.furthest, distance(event, ended.start)) <= slack;
    [press, lastRelease] = [null, event.timeStamp];
    if (ended.origins) {
      gestures.light(null);
      board.mark("held");
      if (isLetGo && !isTap) return gestures.drop(ended.lifted, landing(ended));
      board.release(ended.lifted.cards);
    }
    if (isLetGo && isTap) tap(ended, event);
  }

  listen("pointerdown", (event) => {
    if (!event.isPrimary || event.button) return;
    // Finishing an animation may move the card, so note first which one was pressed.
    const place = board.locate(event.target);
    const card = event.target.closest(".card");
    table.touch();
    const index = place ? board.cards.in(place.pile.name).indexOf(card) : -1;
    const lifted = index >= 0 && gestures.lift({ pile: place.pile, index });
    press = place && { start: event, place, card, lifted, furthest: 0 };
  });

  // Only mouse events carry the system's count of clicks.
  listen("mousedown", (event) => {
    if (press) press.clicks = event.detail;
  });

  listen("pointermove", (event) => {
    if (event.pointerId !== press?.start.pointerId) return;
    if (!event.buttons) return release(event);
    const { start, lifted } = press;
    press.furthest = Math.max(press.furthest, distance(event, start));
    if (!lifted || press.furthest < DRAG_START) return;
    if (!press.origins) {
      press.origins = lifted.cards.map((card) => card.place);
      board.element.setPointerCapture(start.pointerId);
      board.hold(lifted.cards);
      board.mark("held", lifted.cards);
      gestures.light(lifted);
    }
    const [dx, dy] = [event.clientX - start.clientX, event.clientY - start.clientY];
    lifted.cards.forEach((card, order) => {
      carry(card, press.origins[order].x + dx, press.origins[order].y + dy, order);
    });
  });

  // Otherwise a quick drag counts as a fling, and the next tap only stops that.
  listen("touchmove", (event) => press?.origins && event.preventDefault());
  listen("pointerup", release);
  listen("pointercancel", release);
  table.on("rest", () => press?.origins && gestures.light(press.lifted));

  // A screen reader sends a click with no press before it.
  listen("click", (event) => {
    const place = board.locate(event.target);
    const followsPress = event.isTrusted && event.timeStamp - lastRelease < DOUBLE_CLICK;
    if (place && !followsPress) gestures.tap(place);
  });
}
