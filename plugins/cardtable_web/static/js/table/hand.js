// What the player means by picking cards up, tapping them and putting them down. The pointer and the
// keyboard both come here. It only looks moves up in the server's list; the server explains the rest.

import { isHidden } from "../cards.js";
import { announce, tell } from "../messages.js";
import { cardName, counted } from "../words.js";
import { shake } from "./motion.js";

export class Hand {
  #sitting;
  #board;
  /** The cards marked so far, where several are chosen together. */
  chosen = [];

  constructor(sitting) {
    this.#sitting = sitting;
    this.#board = sitting.board;
  }

  /** The cards that come up with the one at `index`, or null if it cannot be picked up. */
  lift({ pile, index }) {
    const cards = this.#board.cards.in(pile.name);
    const card = cards[index];
    if (!card || isHidden(card.dataset.face) || pile.owner) return null;
    if (this.#isPlayedFrom(pile)) return { pile, cards: [card], index };
    const isSpread = pile.fan && pile.shown === null;
    return isSpread || card === cards.at(-1) ? { pile, cards: cards.slice(index), index } : null;
  }

  /** The legal moves of some lifted cards, by the name of the pile that they would go to. */
  targets({ pile, cards }) {
    const found = new Map();
    for (const move of this.#sitting.moves) {
      const isSource = move.source === pile.name;
      if (move.kind === "play") {
        if (isSource && move.card === cards[0].face) found.set(move.target, move);
      } else if (move.size !== cards.length) continue;
      else if (isSource && move.kind !== "deal") found.set(move.target, move);
      else if (move.kind === "pair" && move.target === pile.name) found.set(move.source, move);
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

  /** Whether the lifted card goes wherever its move says, and not to a pile of the player's choice. */
  isPlayed({ pile }) {
    return this.#isPlayedFrom(pile);
  }

  tap(place) {
    const { pile } = place;
    const lifted = this.lift(place);
    if (lifted && this.isPlayed(lifted)) return this.#play(lifted);
    const obvious = lifted && this.#sitting.obvious(pile.name, lifted.cards.length);
    const deal = this.#sitting.moves.find(
      (move) => move.kind === "deal" && move.source === pile.name,
    );
    if (obvious || deal || pile.stock) return this.#sitting.play([obvious || deal?.text || "deal"]);
    if (!lifted) return;
    shake(lifted.cards);
    tell(`The ${cardName(lifted.cards[0].face)} has no move.`);
  }

  /** Put lifted cards on a pile, or back if there is none. */
  drop(lifted, target) {
    const { pile, cards } = lifted;
    if (!target || target === pile) return this.#board.draw();
    if (this.isPlayed(lifted)) return this.#play(lifted);
    const isPair = pile.pairs && target.pairs && cards.length === 1;
    const tried = isPair
      ? `${pile.name}+${target.name}`
      : `${pile.name}-${target.name}x${cards.length}`;
    return this.#sitting.play([this.targets(lifted).get(target.name)?.text ?? tried]);
  }

  choose(cards) {
    this.chosen = cards;
    this.#board.mark("chosen", cards);
    this.#board.draw();
    this.#sitting.changed();
  }

  confirm() {
    return this.#sitting.play(this.chosen.map((card) => card.face));
  }

  #play(lifted) {
    const [card] = lifted.cards;
    const [move] = this.targets(lifted).values();
    const count = this.#sitting.choice?.count;
    if (!count || !move) return this.#sitting.play([move?.text ?? card.face]);
    const others = this.chosen.filter((each) => each !== card);
    const adding = others.length === this.chosen.length;
    if (adding && others.length === count) {
      this.#board.draw();
      return tell(`You have chosen ${counted(count, "card")}. Put one back first.`);
    }
    this.choose(adding ? [...others, card] : others);
    announce(
      `${cardName(card.face)} ${adding ? "chosen" : "put back"}, ${this.chosen.length} of ${count}`,
    );
  }

  #isPlayedFrom(pile) {
    const fromHere = this.#sitting.moves.filter((move) => move.source === pile.name);
    return fromHere.length ? fromHere.some((move) => move.kind === "play") : pile.private;
  }
}
