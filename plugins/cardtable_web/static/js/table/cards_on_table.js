// Which card element lies in which pile. The server sends faces and no identities, so that nothing
// can be told of a hidden card; elements are matched to faces here, only to animate them.

import { HIDDEN, isHidden, newCard } from "../cards.js";

export class CardsOnTable {
  #piles;
  #cards = new Map();
  /** The names of the trick piles played to, the latest last. */
  #playedTo = [];

  constructor(piles) {
    this.#piles = piles;
    for (const name of piles.keys()) this.#cards.set(name, []);
  }

  /** A pile's elements, bottom first. Each has its `face`. */
  in(name) {
    return this.#cards.get(name);
  }

  get faces() {
    const faces = [...this.#cards].map(([name, cards]) => [name, cards.map((card) => card.face)]);
    return Object.fromEntries(faces);
  }

  /** The name of a card's pile, and its index there. */
  placeOf(card) {
    const [name, cards] = [...this.#cards].find(([, each]) => each.includes(card));
    return [name, cards.indexOf(card)];
  }

  /** Greater for a pile that was played to later. */
  recency(name) {
    return this.#playedTo.indexOf(name) + 1;
  }

  /** Follow some events on the way to the `final` faces. Returns the cards that changed pile. */
  follow(events, final) {
    const moved = [];
    const laid = {};
    for (const event of events) {
      if (event.kind === "move") moved.push(...this.#move(event, final));
      else if (event.kind === "turn") this.in(event.target).at(-1).face = event.cards[0];
      else if (event.kind === "lay") laid[event.target] = event.cards;
    }
    return Object.keys(laid).length ? this.become({ ...this.faces, ...laid }) : moved;
  }

  /** Hold exactly these faces, moving as few cards as will do. Returns those that moved. */
  become(faces) {
    const before = this.#cards;
    const loose = new Set([...before.values()].flatMap((cards) => cards.toReversed()));
    const wanted = [...this.#piles.values()].flatMap((pile) =>
      faces[pile.name].map((face, index) => {
        return { name: pile.name, face, there: before.get(pile.name)[index] };
      }),
    );
    const alike = (face) => (card) => loose.has(card) && card.face === face;
    const searches = [
      ({ face, there }) => there?.face === face && there,
      ({ face, name }) => !isHidden(face) && before.get(name).find(alike(face)),
      ({ face }) => !isHidden(face) && [...loose].find(alike(face)),
      ({ there }) => loose.has(there) && there,
      () => loose.values().next().value ?? newCard(),
    ];
    for (const search of searches) {
      for (const want of wanted) {
        want.card ||= search(want);
        loose.delete(want.card);
      }
    }
    this.#cards = new Map([...before.keys()].map((name) => [name, []]));
    for (const { name, face, card } of wanted) {
      card.face = face;
      this.in(name).push(card);
    }
    return wanted
      .filter(({ name, card }) => !before.get(name).includes(card))
      .map(({ card }) => card);
  }

  #move({ source, target, start, cards: faces, taken }, final) {
    const from = this.in(source);
    // The player's own hand lies in another order here than on the server.
    const cards = taken
      ? taken.flatMap((face) =>
          from.splice(
            from.findIndex((card) => card.face === face),
            1,
          ),
        )
      : from.splice(start, faces.length);
    cards.forEach((card, index) => {
      card.face = faces[index] ?? HIDDEN;
    });
    if (this.#piles.get(target).role === "trick") {
      this.#playedTo = [...this.#playedTo.filter((name) => name !== target), target];
    }
    const landed = this.in(target);
    // A hand is sorted as its game sorts it, which the final faces show.
    const order = (card) => final[target].indexOf(card.face);
    for (const card of cards) {
      const next = this.#piles.get(target).sorted && landed.find((c) => order(c) > order(card));
      landed.splice(next ? landed.indexOf(next) : landed.length, 0, card);
    }
    return cards;
  }
}
