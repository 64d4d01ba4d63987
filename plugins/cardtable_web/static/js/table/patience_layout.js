// Fits a patience's piles to the board. Their places are in cards; the result is in pixels.

import { TALL } from "../cards.js";
import { groupBy } from "../words.js";
import { distances, SMALL, step } from "./fans.js";

const WIDEST_CARD = 190;
/** The steps kept free for a column that will be built on, and for any other such fan. */
const COLUMN_STEPS = 10;
const SPARE_STEPS = 2;
/** A longer fan closes up further, instead of making every card smaller. */
const MOST_STEPS = 20;
const NEARLY_ONE = 0.99;
/** On an upright screen, long rows wrap if cards would be narrower than this many pixels. */
const TOO_SMALL = 32;
/** Wrapping changes the look of a game, so it must make the cards this much wider. */
const WORTH_WRAPPING = 1.1;
/** Columns need the screen's whole height to grow in, so up to this many stay in one line. */
const MOST_COLUMNS_IN_A_LINE = 10;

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

/** The piles with each long row wrapped like a line of text, or null if they are not in rows. */
function wrapped(piles) {
  const rows = [...groupBy(piles, (pile) => pile.at[1])].sort(([a], [b]) => a - b);
  const overlaps = rows.some(([y], n) => n && y - rows[n - 1][0] < NEARLY_ONE);
  if (overlaps || piles.some((pile) => pile.covered_by.length)) return null;
  const half = Math.ceil(Math.max(...rows.map(([, row]) => row.length)) / 2);
  const columns = Math.max(
    ...rows.map(([, row]) => row.filter(({ fan }) => fan === "down").length),
  );
  const across = Math.max(half, columns <= MOST_COLUMNS_IN_A_LINE ? columns : 0);
  const placed = [];
  let y = 0;
  for (const [, row] of rows) {
    row.sort((a, b) => a.at[0] - b.at[0]);
    const length = row.at(-1).at[0] - row[0].at[0] + 1;
    const lines = length <= across ? 1 : Math.ceil(row.length / across);
    // Below the top row, piles of several kinds side by side make a picture that wrapping spoils.
    if (lines > 1 && y > 0 && row.some(({ role }) => role !== row[0].role)) return null;
    const perLine = Math.ceil(row.length / lines);
    row.forEach((pile, n) => {
      const centred = pile.at[0] - row[0].at[0] + (across - length) / 2;
      const x = length <= across ? centred : (n % perLine) + (across - perLine) / 2;
      placed.push({ ...pile, at: [x, y + Math.floor(n / perLine)] });
    });
    // A gap after each wrapped row shows which lines belong together.
    y += lines + (lines > 1 ? 0.2 : 0);
  }
  return placed;
}

export class PatienceLayout {
  #asDeclared;
  #wrapped;
  /** The arrangement for each size of screen. It is chosen once, so that the table keeps still. */
  #chosen = new Map();

  constructor(piles) {
    const rows = wrapped(piles);
    this.#asDeclared = new Arrangement(piles);
    this.#wrapped = rows && new Arrangement(rows);
  }

  /** A spot for each pile, by name. `faces` gives each pile's cards. */
  fit(faces, width, height) {
    if (!this.#chosen.has(width)) {
      const cardWidth = (arrangement) => arrangement.fit(faces, width, height).cardWidth;
      const plain = cardWidth(this.#asDeclared);
      const mayWrap = this.#wrapped && plain < TOO_SMALL && width < height;
      const wraps = mayWrap && cardWidth(this.#wrapped) >= plain * WORTH_WRAPPING;
      this.#chosen.set(width, wraps ? this.#wrapped : this.#asDeclared);
    }
    return this.#chosen.get(width).fit(faces, width, height);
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
    const spare = height - down.length * cardWidth;
    const growsDown = [...this.#fans.keys()].some((pile) => pile.fan === "down" && pile.grows);
    const top = growsDown ? Math.min(spare / 3, cardWidth * (bold ? 1 : 0.3)) : spare * 0.45;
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
    const covering = this.#piles.some((pile) => pile.covered_by.length);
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
