// Dragging and tapping, with a mouse, a finger or a pen.

import { bounds, overlap } from "./fans.js";
import { carry } from "./motion.js";

/** A press becomes a drag once it has travelled this many pixels. */
const SLACK = 6;
/** The second half of a double click would otherwise play the card underneath. */
const DOUBLE_CLICK = { ms: 280, pixels: 12 };

function isEcho(click, last) {
  if (click.detail !== 2 || !last) return false;
  const apart = Math.hypot(click.clientX - last.clientX, click.clientY - last.clientY);
  return click.timeStamp - last.timeStamp < DOUBLE_CLICK.ms && apart < DOUBLE_CLICK.pixels;
}

export function listenToPointer(sitting, signal) {
  const { board, hand } = sitting;
  const listen = (type, listener) => board.element.addEventListener(type, listener, { signal });
  let press = null;
  let dragged = false;
  let lastClick = null;

  function landing({ lifted, origins }) {
    const [card] = lifted.cards;
    if (hand.isPlayed(lifted)) {
      const isClear = Math.abs(card.place.y - origins[0].y) > card.place.width / 2;
      return isClear ? board.drawn.find((pile) => pile !== lifted.pile) : null;
    }
    const held = bounds([card.place], card.place.width);
    const touched = board.drawn
      .filter((pile) => board.stops(pile).length)
      .map((pile) => ({ pile, area: overlap(held, board.box(pile)) }))
      .filter(({ area }) => area)
      .sort((a, b) => b.area - a.area)
      .map(({ pile }) => pile);
    if (touched[0] === lifted.pile) return null;
    const legal = hand.targets(lifted);
    return touched.find((pile) => legal.has(pile.name)) ?? touched[0];
  }

  function release(event) {
    if (event.pointerId !== press?.id) return;
    const ended = press;
    press = null;
    if (!dragged) return;
    hand.light(null);
    board.mark("held");
    const stands = event.type === "pointerup" && ended.version === sitting.state.version;
    hand.drop(ended.lifted, stands ? landing(ended) : null);
  }

  listen("pointerdown", (event) => {
    if (!event.isPrimary || event.button) return;
    sitting.interrupt();
    dragged = false;
    const place = board.locate(event.target);
    const lifted = place && hand.lift(place);
    const origins = lifted?.cards.map((card) => card.place);
    const { pointerId: id, clientX: x, clientY: y } = event;
    press = lifted ? { id, x, y, lifted, origins, version: sitting.state.version } : null;
  });

  listen("pointermove", (event) => {
    if (event.pointerId !== press?.id) return;
    if (!event.buttons) return release(event);
    const [dx, dy] = [event.clientX - press.x, event.clientY - press.y];
    if (!dragged && Math.hypot(dx, dy) < SLACK) return;
    if (!dragged) {
      dragged = true;
      board.element.setPointerCapture(press.id);
      board.mark("held", press.lifted.cards);
      hand.light(press.lifted);
    }
    press.lifted.cards.forEach((card, order) => {
      carry(card, press.origins[order].x + dx, press.origins[order].y + dy, order);
    });
  });

  // Otherwise a quick drag counts as a fling, and the next tap only stops that.
  listen("touchmove", (event) => press && dragged && event.preventDefault());
  listen("pointerup", release);
  listen("pointercancel", release);

  // A click, not a release, because screen readers send only clicks.
  listen("click", (event) => {
    const wasDrag = dragged && event.detail > 0;
    const place = board.locate(event.target);
    if (place && !wasDrag && !isEcho(event, lastClick)) hand.tap(place);
    lastClick = event;
  });
}
