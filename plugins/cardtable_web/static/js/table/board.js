// Draws the piles and cards of any game. It knows no rules.

import { HIDDEN, isHidden, paint, TALL } from "../cards.js";
import { html } from "../dom.js";
import { cardName, describePile } from "../words.js";
import { CardsOnTable } from "./cards_on_table.js";
import { bounds, corners, edgeInSight } from "./fans.js";
import { moveTo, turn } from "./motion.js";
import { PatienceLayout } from "./patience_layout.js";
import { SeatsLayout } from "./seats_layout.js";

const LONGEST_DEAL = 700;
/** Of a squared pile, only the top few cards are drawn. */
const DRAWN_IN_A_STACK = 3;

export function layoutFor({ piles, seats, you }) {
  const drawn = piles.filter((pile) => !pile.aside);
  return seats.length > 1 ? new SeatsLayout(drawn, seats.length, you) : new PatienceLayout(drawn);
}

export class Board {
  #layout;
  #groups = new Map();
  #slots = new Map();
  /** Cards that are under the pointer, or lie where they were dropped until the server answers. */
  #held = new Set();
  #state = null;

  constructor(element, game) {
    this.element = element;
    this.piles = new Map(game.piles.map((pile) => [pile.name, pile]));
    this.drawn = game.piles.filter((pile) => !pile.aside);
    this.cards = new CardsOnTable(this.piles);
    this.#layout = layoutFor(game);
    for (const pile of this.drawn) {
      const slot = html("div", { class: "slot", "data-role": pile.role });
      // Among several seats' cards, a shared pile's place does not say what it is.
      if (game.seats.length > 1 && pile.owner === null) slot.dataset.caption = pile.label;
      this.#slots.set(pile.name, slot);
      this.#groups.set(pile.name, html("div", { role: "group", "data-pile": pile.name }, slot));
    }
    element.dataset.game = game.name;
    element.replaceChildren(...this.#groups.values());
  }

  /** Lay out the first faces, dealing them from one place. */
  deal(state) {
    this.#state = state;
    this.cards.become(state.piles);
    this.#fit();
    const stock = this.drawn.find((pile) => pile.role === "stock");
    const { cardWidth: width } = this.fitted;
    const [x, y] = [
      (this.element.clientWidth - width) / 2,
      (this.element.clientHeight - width * TALL) / 2,
    ];
    const from = { x, y, width, ...this.fitted.spots.get(stock?.name), z: 500 };
    const dealt = this.drawn
      .filter((pile) => pile !== stock)
      .flatMap((pile) => this.cards.in(pile.name).map((card, row) => ({ card, row })))
      .sort((a, b) => a.row - b.row)
      .map(({ card }) => card);
    for (const card of dealt) moveTo(card, from, null);
    this.draw(dealt, Math.min(25, LONGEST_DEAL / dealt.length));
  }

  /** Show exactly this state. Returns the cards that had to move. */
  show(state) {
    this.#state = state;
    const moved = this.cards.become(state.piles);
    this.draw();
    return moved;
  }

  hold(cards) {
    for (const card of cards) this.#held.add(card);
  }

  release(cards) {
    for (const card of cards) this.#held.delete(card);
    this.draw();
  }

  /** The cards that a move's gesture takes. */
  cardsOf({ gesture }) {
    return gesture.cards.map(([name, index]) => this.cards.in(name)[index]);
  }

  /** Put every card where it belongs. Those in `moved` set off one after another. */
  draw(moved = [], interval = 0) {
    const delays = new Map(moved.map((card, order) => [card, order * interval]));
    this.#draw((card) => delays.get(card) ?? 0);
  }

  resize() {
    this.#draw(() => null);
  }

  /** The pile and the index that an element of the board stands for. A slot's index is -1. */
  locate(element) {
    const pile = this.piles.get(element.closest("[data-pile]")?.dataset.pile);
    return pile && { pile, index: this.cards.in(pile.name).indexOf(element.closest(".card")) };
  }

  top(name) {
    return this.cards.in(name).at(-1) ?? this.#slots.get(name);
  }

  /** The elements of a pile that can take the focus, bottom first. */
  stops(pile) {
    const cards = this.cards.in(pile.name);
    const spread = pile.fan && pile.shown === null;
    const inSight = spread ? cards.filter((card) => !isHidden(card.face)) : [];
    if (inSight.length) return inSight;
    return this.isInSight(pile) ? [this.top(pile.name)] : [];
  }

  isInSight(pile) {
    return this.cards.in(pile.name).length > 0 || !this.#slots.get(pile.name).hidden;
  }

  /** Whether cards of other piles lie on it. */
  isCovered(pile) {
    return pile.covered_by.some((name) => this.cards.in(name).length);
  }

  /** The box that a pile fills, in the board's pixels. */
  box(pile) {
    const spot = this.fitted.spots.get(pile.name);
    return bounds([spot, ...corners(pile, spot, this.#faces(pile))], spot.width);
  }

  /** Give a class to these elements alone. */
  mark(name, elements = []) {
    for (const element of document.querySelectorAll(`.${name}`)) element.classList.remove(name);
    for (const element of elements) element?.classList.add(name);
  }

  #faces(pile) {
    return this.cards.in(pile.name).map((card) => card.face);
  }

  #fit() {
    const { clientWidth, clientHeight } = this.element;
    this.fitted = this.#layout.fit(this.cards.faces, clientWidth, clientHeight, this.#state.facts);
  }

  #draw(delayOf) {
    this.element.dispatchEvent(new Event("drawing"));
    this.#fit();
    for (const pile of this.piles.values()) {
      if (pile.aside) for (const card of this.cards.in(pile.name)) card.remove();
      else this.#drawPile(pile, delayOf);
    }
    this.element.dispatchEvent(new Event("drawn"));
  }

  #drawPile(pile, delayOf) {
    const [group, slot] = [this.#groups.get(pile.name), this.#slots.get(pile.name)];
    const [cards, faces] = [this.cards.in(pile.name), this.#faces(pile)];
    const spot = this.fitted.spots.get(pile.name);
    const places = corners(pile, spot, faces);
    // A pyramid's lower rows lie on its higher ones, and a trick's later cards on its earlier ones.
    const layer = 1 + 20 * (pile.role === "trick" ? this.cards.recency(pile.name) : pile.layer);
    const shown = spot.fan ? (pile.shown ?? cards.length) : 0;
    group.setAttribute("aria-label", describePile(pile, faces));
    moveTo(slot, { x: spot.x, y: spot.y, width: spot.width, z: 0 }, null);
    slot.hidden =
      spot.bare || (!cards.length && !pile.grows && pile.role !== "stock" && pile.limit === 1);
    cards.forEach((card, index) => {
      if (group.children[index + 1] !== card) group.children[index].after(card);
      const face = pile.shown === 0 ? HIDDEN : card.face;
      const delay = delayOf(card);
      if (card.place && card.dataset.face !== face) turn(card, !isHidden(face), delay ?? 0);
      paint(card, face, edgeInSight(pile, spot));
      card.classList.toggle("buried", index < cards.length - shown - DRAWN_IN_A_STACK);
      const place = { ...places[index], width: spot.width, z: layer + index, pile: pile.name };
      if (!this.#held.has(card)) moveTo(card, place, delay);
    });
    this.#label(pile, slot, cards);
  }

  #label(pile, slot, cards) {
    const stops = this.stops(pile);
    for (const element of [slot, ...cards]) {
      const isStop = stops.includes(element);
      element.role = isStop ? "button" : null;
      element.ariaHidden = isStop ? null : "true";
      element.ariaLabel = isStop ? this.#name(pile, element, cards) : null;
      if (isStop) element.tabIndex = -1;
      else element.removeAttribute("tabindex");
    }
    const hidesCards = !pile.fan && cards.length > 1 && isHidden(cards[0].face);
    for (const element of [slot, ...cards]) {
      delete element.dataset.count;
      delete element.dataset.wants;
    }
    if (cards.length && (pile.counted ?? hidesCards))
      this.top(pile.name).dataset.count = cards.length;
    const wants = this.#state.wants[pile.name];
    if (wants) this.top(pile.name).dataset.wants = wants;
  }

  #name(pile, element, cards) {
    const face = element.dataset.face;
    if (!face || isHidden(face))
      return describePile(
        pile,
        cards.map((card) => card.dataset.face),
      );
    const { wants } = this.#state;
    return `${cardName(face)}, ${pile.label}${wants[pile.name] ? `, wants ${wants[pile.name]}` : ""}`;
  }
}
