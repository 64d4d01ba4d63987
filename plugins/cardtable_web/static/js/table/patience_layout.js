// Fits a patience's piles to the board. Their places are in cards; the result is in pixels.

import { TALL } from "../cards.js";
import { distances, SMALL, step } from "./fans.js";

const WIDEST_CARD = 190;
/** The steps kept free for a column that will be built on, and for any other such fan. */
const COLUMN_STEPS = 10;
const SPARE_STEPS = 2;
/** A longer fan closes up further, instead of making every card smaller. */
const MOST_STEPS = 20;
const NEARLY_ONE = 0.99;
/** This many columns are too many for an upright phone. */
const LONG_ROW = 13;

const axisOf = (pile) => (pile.fan === "down" ? 1 : 0);
const signOf = (pile) => (pile.fan === "left" ? -1 : 1);

/** The nearest pile that a fan would run into. */
function obstacle(pile, piles) {
  const axis = axisOf(pile);
  const ahead = (other) => (other.at[axis] - pile.at[axis]) * signOf(pile);
  const inLine = (other) => Math.abs(other.at[1 - axis] - pile.at[1 - axis]) < NEARLY_ONE;
  const found = piles.filter((other) => inLine(other) && ahead(other) >= NEARLY_ONE);
  return found.sort((a, b) => ahead(a) - ahead(b))[0];
}

/** The piles with a long bottom row of columns folded in two, or null if there is no such row. */
function folded(piles) {
  const bottom = Math.max(...piles.map((pile) => pile.at[1]));
  const row = piles.filter((pile) => pile.at[1] === bottom).sort((a, b) => a.at[0] - b.at[0]);
  if (row.length < LONG_ROW || row.some((pile) => pile.fan !== "down")) return null;
  const across = Math.ceil(row.length / 2);
  const xs = piles.filter((pile) => !row.includes(pile)).map((pile) => pile.at[0]);
  const left = xs.length ? (Math.min(...xs) + Math.max(...xs) - across + 1) / 2 : 0;
  return piles.map((pile) => {
    const place = row.indexOf(pile);
    const at = [left + (place % across), bottom + Math.floor(place / across)];
    return place < 0 ? pile : { ...pile, at };
  });
}

export class PatienceLayout {
  #asDeclared;
  #folded;

  constructor(piles) {
    const twoRows = folded(piles);
    this.#asDeclared = new Arrangement(piles);
    this.#folded = twoRows && new Arrangement(twoRows);
  }

  /** A spot for each pile, by name. `faces` gives each pile's cards. */
  fit(faces, width, height) {
    const isNarrow = width < Math.min(height * 0.8, 600);
    return ((isNarrow && this.#folded) || this.#asDeclared).fit(faces, width, height);
  }
}

class Arrangement {
  #piles;
  #fans;
  /** The steps allowed for each group's fans. They never shrink, so that the table keeps still. */
  #steps = new Map();

  constructor(piles) {
    this.#piles = piles;
    const fanned = piles.filter((pile) => pile.fan && pile.shown !== 0);
    this.#fans = new Map(fanned.map((pile) => [pile, obstacle(pile, piles)]));
  }

  fit(faces, width, height) {
    this.#allowFor(faces);
    const classic = this.#fit(false, width, height);
    return classic.cardWidth < SMALL ? this.#fit(true, width, height) : classic;
  }

  #allowFor(faces) {
    const hemmedIn = new Set(
      [...this.#fans].filter(([, other]) => other).map(([pile]) => pile.group),
    );
    for (const pile of this.#fans.keys()) {
      const length = distances(pile, faces[pile.name]).at(-1) ?? 0;
      const isColumn = pile.fan === "down" && pile.grows && !hemmedIn.has(pile.group);
      const wanted = Math.max(length + (pile.grows ? SPARE_STEPS : 0), isColumn ? COLUMN_STEPS : 0);
      const most = Math.min((pile.shown ?? pile.limit ?? Infinity) - 1, MOST_STEPS);
      if (length > (this.#steps.get(pile.group) ?? -1)) {
        this.#steps.set(pile.group, pile.shown ? most : Math.min(wanted, most));
      }
    }
  }

  #fit(bold, width, height) {
    const gap = bold ? 0.07 : 0.14;
    const pitches = [1 + gap, TALL + gap + 0.06];
    const tight = [0, 1].map((axis) => this.#line(axis, pitches[axis], bold, 0));
    const cardWidth = Math.floor(
      Math.min(WIDEST_CARD, width / tight[0].length, height / tight[1].length),
    );
    const [across, down] = [width, height].map((pixels, axis) =>
      this.#loosest(axis, pitches[axis], bold, pixels / cardWidth),
    );
    const left = (width - across.length * cardWidth) / 2;
    const top = Math.min((height - down.length * cardWidth) / 3, cardWidth * (bold ? 1 : 0.3));
    const spots = new Map();
    for (const pile of this.#piles) {
      const [x, y] = [left + across.place(pile) * cardWidth, top + down.place(pile) * cardWidth];
      spots.set(pile.name, { x, y, width: cardWidth, fan: pile.fan, bold });
    }
    for (const [pile, inTheWay] of this.#fans) {
      const spot = spots.get(pile.name);
      spot.room = this.#room(pile, spot, spots.get(inTheWay?.name), width, height);
    }
    return { spots, cardWidth };
  }

  #room(pile, spot, other, width, height) {
    const margin = spot.width * 0.06;
    if (pile.fan === "down")
      return (other?.y ?? height + margin) - spot.y - spot.width * TALL - margin;
    if (pile.fan === "left") return spot.x - (other ? other.x + spot.width + margin : 0);
    return (other?.x ?? width + margin) - spot.x - spot.width - margin;
  }

  /** One axis, with its fans and then its piles opened out as far as `room` card widths allow. */
  #loosest(axis, pitch, bold, room) {
    const covering = this.#piles.some((pile) => pile.covered);
    const tries = [1, 0.75, 0.5, 0.25].map((ease) => [pitch, ease]);
    const wider = covering ? [] : [0.16, 0.12, 0.08, 0.04].map((more) => [pitch + more, 1]);
    const lines = [...wider, ...tries].map(([each, ease]) => this.#line(axis, each, bold, ease));
    return lines.find((line) => line.length <= room) ?? this.#line(axis, pitch, bold, 0);
  }

  /** Places along one axis, in card widths, pushed apart wherever a fan needs the room. */
  #line(axis, pitch, bold, ease) {
    const fans = [...this.#fans].filter(([pile]) => axisOf(pile) === axis);
    const reach = (pile) => this.#steps.get(pile.group) * step(pile.fan, bold, ease);
    const marks = [...new Set(this.#piles.map((pile) => pile.at[axis]))].sort((a, b) => a - b);
    const spans = fans
      .filter(([, other]) => other)
      .map(([pile, other]) => {
        const [near, far] = [pile.at[axis], other.at[axis]].sort((a, b) => a - b);
        return { pile, near, far };
      });
    const places = new Map();
    let pushed = 0;
    for (const [order, mark] of marks.entries()) {
      const arriving = spans.filter(({ far }) => far === mark);
      const needs = arriving.map(({ near, pile }) => places.get(near) + pitch + reach(pile));
      // Between two rows of columns, the cards decide the gap and the declared one is dropped.
      const isNextRow = axis && arriving.some(({ near }) => near === marks[order - 1]);
      places.set(mark, Math.max(...needs, isNextRow ? -Infinity : mark * pitch + pushed));
      pushed = places.get(mark) - mark * pitch;
    }
    const tips = fans.map(([pile]) => places.get(pile.at[axis]) + signOf(pile) * reach(pile));
    const ends = [...places.values(), ...tips];
    const first = Math.min(...ends);
    return {
      length: Math.max(...ends) - first + (axis ? TALL : 1),
      place: (pile) => places.get(pile.at[axis]) - first,
    };
  }
}
