// What the player means by tapping, dragging and choosing cards. The pointer and the keyboard both
// come here. Each gesture is queued, and looked up among the legal moves when its turn comes.

import { isHidden } from "../cards.js";
import { announce, tell } from "../messages.js";
import { recall, remember } from "../preferences.js";
import { cardName, counted } from "../words.js";
import { shake } from "./motion.js";

/** A deal to several piles is not repeated by a second tap within this many milliseconds. */
const SLOW_DOUBLE_CLICK = 700;
const CHOSEN_KEY = "cardtable.chosen";

const sameCards = (some, others) =>
  some.length === others.length && some.every((card) => others.includes(card));

export class Gestures {
  #table;
  #board;
  /** The last move that was made by a tap or a button: {text, time, isWide}. */
  #lastPress = null;
  /** The cards marked so far, where several are chosen together. */
  chosen = [];
  /** The moves that the chosen cards could make, for the player to choose among. */
  choices = [];

  constructor(table) {
    this.#table = table;
    this.#board = table.board;
  }

  /** The cards that come up with the one at `index`, or null if it cannot be picked up. */
  lift({ pile, index }) {
    const cards = this.#board.cards.in(pile.name);
    const card = cards[index];
    if (!card) return null;
    const isTop = card === cards.at(-1);
    const dragged = this.#moves("drag").find((move) => this.#board.cardsOf(move)[0] === card);
    if (dragged) return this.#lifted(pile, this.#board.cardsOf(dragged));
    const isDrawn = isTop && (pile.role === "stock" || this.#taps(pile).length);
    if (isDrawn || this.#selects([card]).length) return this.#lifted(pile, [card]);
    if (isHidden(card.dataset.face) || ![null, this.#table.game.you].includes(pile.owner))
      return null;
    if (pile.role === "hand") return this.#lifted(pile, [card]);
    return isTop || (pile.fan && pile.shown === null)
      ? this.#lifted(pile, cards.slice(index))
      : null;
  }

  /** The legal moves of some lifted cards, by the name of the pile that they would be dropped on. */
  targets({ cards }) {
    const found = new Map();
    for (const move of this.#table.moves) {
      const moved = this.#board.cardsOf(move);
      const isPair = move.gesture.kind === "select" && moved.length === 2 && cards.length === 1;
      let pile = sameCards(moved, cards) && move.gesture.pile;
      if (isPair && moved.includes(cards[0]))
        pile = move.gesture.cards[1 - moved.indexOf(cards[0])][0];
      if (pile) found.set(pile, [...(found.get(pile) ?? []), move]);
    }
    return found;
  }

  light(lifted) {
    const names = lifted ? [...this.targets(lifted).keys()] : [];
    this.#board.mark(
      "lit",
      names.map((name) => this.#board.top(name)),
    );
  }

  /** Whether the card is one to choose or play with a tap, and not to carry somewhere. */
  isTapped({ pile, cards: [card] }) {
    return pile.role === "hand" || isHidden(card.face) || this.chosen.length > 0;
  }

  /** The second half of a double click must not play the card underneath. */
  tap({ pile, index }, { time = performance.now(), isSecondClick = false } = {}) {
    const card = this.#board.cards.in(pile.name)[index];
    const tapped = card && this.#lifted(pile, [card]);
    return this.#enqueue(() => {
      const taps = this.#taps(pile);
      const place = tapped && !isSecondClick && this.#placeOf(tapped);
      const lifted = place && !isHidden(card.face) && this.lift(place);
      const moves = lifted ? this.#tapMeanings(lifted) : [];
      if (lifted && this.#isChoosing(card, moves)) return this.#toggle(card);
      if (moves.length && pile.role === "stock") return this.#playOneOf(moves, lifted.cards);
      if (taps.length === 1 && !moves.length) return this.#press(taps[0], time);
      if (moves.length || taps.length) return this.#playOneOf([...moves, ...taps], [card]);
      if (place && this.#selects([card]).length) return this.#toggle(card);
      const fills = card || isSecondClick ? [] : this.#movesToFill(pile);
      if (fills.length === 1) return this.#play(fills);
      return isSecondClick || this.#refuseTap(pile, lifted);
    });
  }

  /** Put lifted cards on the first of the `touched` piles that takes them. */
  drop(lifted, touched) {
    const { pile, cards } = lifted;
    const isClear = touched[0] !== pile;
    const done = this.#enqueue(() => {
      const place = this.#placeOf(lifted);
      if (!place) return tell(`The ${cardName(lifted.face)} has moved since you picked it up.`);
      const targets = this.targets(lifted);
      const target = isClear && touched.find(({ name }) => targets.has(name));
      const [tap] = this.#taps(pile);
      if (isClear && this.#table.state.prompt?.count > 1) return this.#toggle(cards[0]);
      if (target) return this.#playOneOf(targets.get(target.name), cards);
      if (!isClear) return;
      if (pile.role === "hand") return this.#dropFromHand(lifted);
      if (!touched.length) return;
      const isDraw = isHidden(lifted.face) || ["waste", "hand"].includes(touched[0].role);
      if (tap && isDraw) return this.#press(tap);
      if (pile.role === "stock" && isDraw) return this.#attempt("tap", [], pile);
      return this.#attempt("drag", cards, touched[0]);
    });
    return done.then(() => this.#table.signal.aborted || this.#board.release(cards));
  }

  /** A move's button was pressed. */
  press({ text, label }, { timeStamp }) {
    this.#table.touch();
    return this.#enqueue(() => {
      const move = this.#table.moves.find((each) => each.text === text);
      return move ? this.#press(move, timeStamp) : tell(`${label} is no longer possible.`);
    });
  }

  /** The key for dealing: a tap on the stock, or else the only button. */
  deal() {
    const stock = this.#board.drawn.find((pile) => pile.role === "stock");
    this.#table.touch();
    return this.#enqueue(() => {
      const buttons = this.#table.isPatience ? this.#moves("button") : [];
      const move = (stock && this.#taps(stock)[0]) ?? (buttons.length === 1 && buttons[0]);
      return move ? this.#play([move]) : this.#attempt("tap", [], stock);
    });
  }

  /** Play the cards that were chosen for the prompt. */
  confirm() {
    return this.#enqueue(() => {
      if (this.chosen.length === this.#table.state.prompt?.count)
        return this.#play(this.chosen.map((card) => this.#selects([card])[0]));
    });
  }

  choose(cards, choices = []) {
    const { table, version } = this.#table.state;
    [this.chosen, this.choices] = [cards, choices];
    this.#board.mark("chosen", cards);
    const places = choices.length ? [] : cards.map((card) => this.#board.cards.placeOf(card));
    remember("sessionStorage", CHOSEN_KEY, { table, version, places });
    this.#table.changed();
  }

  clear() {
    [this.chosen, this.choices] = [[], []];
    this.#board.mark("chosen");
  }

  /** Choose again the cards that were chosen before the page was reloaded. */
  restoreChosen() {
    const kept = recall("sessionStorage", CHOSEN_KEY);
    if (["table", "version"].every((key) => kept?.[key] === this.#table.state[key]))
      this.choose(kept.places.map(([name, index]) => this.#board.cards.in(name)[index]));
  }

  /** Mark the cards of some moves and where they go, or their pile or button. */
  pointOut(moves) {
    const cards = moves.flatMap((move) => this.#board.cardsOf(move));
    if (this.#table.state.prompt?.count > 1) return this.choose(cards);
    const piles = (kind) =>
      moves.filter((m) => m.gesture.kind === kind).map((m) => this.#board.top(m.gesture.pile));
    const buttons = [...document.querySelectorAll("[data-move]")].filter(({ dataset }) =>
      moves.some(({ text }) => text === dataset.move),
    );
    this.#board.mark("hinted", [...cards, ...piles("tap"), ...buttons]);
    this.#board.mark("lit", piles("drag"));
  }

  #enqueue(job) {
    return this.#table.enqueue(() => {
      const { state, game } = this.#table;
      this.#table.hurry();
      return state.waiting ? job() : tell(`It is ${game.seat_names[state.turn]}'s turn.`);
    });
  }

  #lifted(pile, cards) {
    return { pile, cards, face: cards[0].face };
  }

  /** Where the lifted cards now lie, or null if a move has taken them from their pile. */
  #placeOf({ pile, cards: [card], face }) {
    const index = this.#board.cards.in(pile.name).indexOf(card);
    return index >= 0 && card.face === face ? { pile, index } : null;
  }

  #moves(kind) {
    return this.#table.moves.filter(({ gesture }) => gesture.kind === kind);
  }

  #taps(pile) {
    return this.#moves("tap").filter(({ gesture }) => gesture.pile === pile.name);
  }

  /** The drags to an empty place for one card, such as a gap. If there is one, a tap makes it. */
  #movesToFill({ name, role, limit }) {
    const isPlace = role === "tableau" && limit === 1;
    return this.#moves("drag").filter(({ gesture }) => isPlace && gesture.pile === name);
  }

  /** The moves that are made by selecting these cards, and perhaps others. */
  #selects(cards) {
    const hasAll = (moved) => cards.every((card) => moved.includes(card));
    return this.#moves("select").filter((move) => hasAll(this.#board.cardsOf(move)));
  }

  /** The moves that one tap on these cards could mean. It never takes a card back from home. */
  #tapMeanings({ pile, cards }) {
    const obvious = this.#table.state.obvious[`${pile.name} ${cards.length}`];
    const isExact = (move) => sameCards(this.#board.cardsOf(move), cards);
    const drags = obvious || pile.role === "foundation" ? [] : this.#moves("drag").filter(isExact);
    const selects = this.#moves("select").filter((move) => isExact(move) && move.text !== obvious);
    return [...this.#table.moves.filter(({ text }) => text === obvious), ...drags, ...selects];
  }

  /** Whether a tap on the card adds it to a selection, as in a pass or a set of three. */
  #isChoosing(card, meanings) {
    const selects = this.#selects([card]);
    if (this.#table.state.prompt?.count > 1) return selects.length > 0;
    const isLarger = (move) => move.gesture.cards.length > 1 && !meanings.includes(move);
    const goesWithChosen = this.chosen.length && this.#selects([...this.chosen, card]).length;
    if (goesWithChosen || this.chosen.includes(card)) return true;
    return selects.some((move) => isLarger(move) && move.gesture.cards.length > 2);
  }

  #toggle(card) {
    const count = this.#table.state.prompt?.count ?? 1;
    const isAdded = !this.chosen.includes(card);
    let cards = isAdded ? [...this.chosen, card] : this.chosen.filter((each) => each !== card);
    if (count > 1 && !this.#selects([card]).length) return this.#attempt("select", [card]);
    if (count > 1 && cards.length > count)
      return tell(`You have chosen ${counted(count, "card")}. Put one back first.`);
    if (count === 1 && !this.#selects(cards).length) cards = [card];
    const possible = count === 1 && cards.length ? this.#selects(cards) : [];
    const complete = possible.filter((move) => move.gesture.cards.length === cards.length);
    if (isAdded && possible.length === 1 && complete.length) return this.#play(complete);
    this.choose(cards, complete);
    announce(`${cardName(card.face)} ${isAdded ? "chosen" : "put back"}`);
  }

  /** A card pulled clear of the hand is played, wherever it is let go. */
  #dropFromHand(lifted) {
    const moves = this.#tapMeanings(lifted);
    if (moves.length) return this.#playOneOf(moves, lifted.cards);
    const [card] = lifted.cards;
    return this.#selects([card]).length ? this.#toggle(card) : this.#attempt("select", [card]);
  }

  #refuseTap(pile, lifted) {
    if (pile.role === "stock") return this.#attempt("tap", [], pile);
    if (!lifted) return;
    if (pile.role === "hand") return this.#attempt("select", lifted.cards);
    const name = cardName(lifted.face);
    if (this.targets(lifted).size) return tell(`To take the ${name} back, drag it.`);
    shake(lifted.cards);
    tell(`The ${name} has no move.`);
  }

  #playOneOf(moves, cards) {
    return moves.length === 1 ? this.#play(moves) : this.choose(cards.filter(Boolean), moves);
  }

  #play(moves) {
    return this.#table.play({ moves: moves.map(({ text }) => text) });
  }

  /** Turning one card after another may be as quick as the player likes; dealing a row may not. */
  async #press(move, time = performance.now()) {
    const last = this.#lastPress;
    if (last?.isWide && last.text === move.text && time - last.time < SLOW_DOUBLE_CLICK)
      return tell("That was taken as a double click. Tap again to repeat it.");
    const state = await this.#play([move]);
    const dealt = state?.events.filter(({ rule, target }) => rule === move.rule && target) ?? [];
    const piles = new Set(dealt.map(({ target }) => target)).add(move.gesture.pile);
    this.#lastPress = { text: move.text, time, isWide: piles.size > 2 };
  }

  /** Have the server say why a gesture is no legal move. */
  #attempt(kind, cards, pile) {
    const places = cards.map((card) => this.#board.cards.placeOf(card));
    return this.#table.play({ attempt: { kind, cards: places, pile: pile?.name ?? "" } });
  }
}
