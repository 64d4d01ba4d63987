// Fits a game of several seats to the board: the player at the bottom, the others round clockwise.

import { TALL } from "../cards.js";
import { groupBy } from "../words.js";
import { ROW_STEP } from "./fans.js";

/** In pixels. A plate has a heading, and then as many lines as its seat's facts need. */
const [HEADING_HEIGHT, LINE_HEIGHT, LETTER_WIDTH] = [28, 15, 6.8];
/** A card that is named in a fact is drawn as a small face, which is this much wider. */
const FACE_WIDTH = 9;
const OWN_PLATE_WIDTH = 128;
/** A hand takes another row rather than show less of each card than this, which is hard to tap. */
const NARROWEST_EDGE = 19;
const MOST_SHARED_ROWS = 3;
const PROMPT_HEIGHT = 48;
const CAPTION_HEIGHT = 18;
const GAP = 6;
const LOW = 420;
const BOLD_BELOW = 44;

const spot = (x, y, width, more = {}) => ({ x, y, width, bold: width < BOLD_BELOW, ...more });
/** A seat's pile that lies in the middle of the table. */
const isPlayed = (pile) => pile.owner !== null && ["trick", "pass"].includes(pile.role);
const isFan = (pile) => pile.fan && pile.shown !== 0;

/** The sizes of the cards and of a seat's block, and the part of the board that is used. */
function measure(width, height, rows) {
  const isLow = height < LOW;
  const cardWidth = Math.floor(
    Math.min(132, width / 4.8, height / ((isLow ? 2.9 : 3.7) + Math.max(rows, 1.2) * 1.45)),
  );
  const span = Math.min(width, Math.max(height * 1.8, 760));
  const block = { width: Math.min(span * (isLow ? 0.2 : 0.29), 190) };
  block.card = Math.min(cardWidth * 0.5, block.width / 3.4);
  const isWide = span - 2 * block.width > cardWidth * 4.6 && width > 520;
  return { cardWidth, span, edge: (width - span) / 2, width, height, block, isWide, isLow };
}

/** The shared piles in the rows that the game declares, the lowest first, if there is room. */
function rowsOf(piles, height) {
  const rows = [...groupBy(piles, ({ at }) => at[1]).values()];
  return height < LOW || rows.length > MOST_SHARED_ROWS ? [piles] : rows.reverse();
}

function linesFor(facts, width) {
  let [lines, used] = [0, Infinity];
  for (const { label, text } of facts) {
    const faces = text.match(/[♣♦♥♠]/g)?.length ?? 0;
    const length = (label.length + text.length + 2) * LETTER_WIDTH + faces * FACE_WIDTH;
    if (used + length > width) [lines, used] = [lines + Math.ceil(length / width), 0];
    used += length;
  }
  return lines;
}

export class SeatsLayout {
  #piles;
  #seats;
  #you;
  /** The most lines that a plate of each width has needed. It never shrinks, to keep the table still. */
  #lines = new Map();

  constructor(piles, seats, you) {
    [this.#piles, this.#seats, this.#you] = [piles, seats, you];
  }

  /** A spot for each pile, a box for each seat's plate, and the prompt's height above the bottom. */
  fit(faces, width, height, facts = []) {
    const shared = this.#piles
      .filter((pile) => pile.owner === null)
      .sort(({ at: a }, { at: b }) => a[1] - b[1] || a[0] - b[0]);
    const open = this.#beside(this.#you).filter(isFan);
    // The middle belongs to the trick, if there is one, and a turn-up or a stock takes a corner.
    const hasTrick = this.#piles.some(isPlayed);
    const cornered = hasTrick && shared.length <= 2 && this.#seats <= 4 && !shared.some(isFan);
    const bands = [open, ...(cornered ? [] : rowsOf(shared, height))].filter(
      (piles) => piles.length,
    );
    const frame = { ...measure(width, height, bands.length + 1.2 * hasTrick), facts };
    const { cardWidth, span, block, edge, isWide, isLow } = frame;
    const spots = new Map();
    if (cornered)
      row(spots, shared, faces, { ...block, left: edge, top: 0, card: cardWidth * 0.6 });

    // From the bottom up: the player's plate and hand, the prompt, their other piles, shared ones.
    const plates = [];
    const own = this.#placeOwnSeat(spots, faces, frame, open);
    plates[this.#you] = own;
    let floor = (isWide ? height : own.top - GAP) - cardWidth * TALL;
    const room = span - cardWidth - (isWide ? 2 * (own.width + GAP) : 0);
    const hand = this.#hand(this.#you);
    const edges = (faces[hand?.name]?.length ?? 0) - 1;
    const rows = edges * NARROWEST_EDGE > room && !isLow ? 2 : 1;
    const fanned = { fan: "right", centred: true, room, step: 0.55, rows };
    floor -= (rows - 1) * cardWidth * ROW_STEP;
    if (hand) spots.set(hand.name, spot((width - cardWidth) / 2, floor, cardWidth, fanned));
    floor -= cardWidth * 0.22;
    const prompt = height - floor;
    // On a low screen, the prompt borrows the place where the player's card will go.
    if (!isLow || bands.length) floor -= PROMPT_HEIGHT - (isLow ? CAPTION_HEIGHT : 0);

    const others = [...Array(this.#seats).keys()].filter((seat) => seat !== this.#you);
    const tallest = Math.max(...others.map((seat) => this.#plate(seat, frame).height));
    const ceiling = tallest + GAP + (isLow ? 0 : block.card * TALL + GAP);
    // With no trick, the shared piles take the middle, and the side seats keep above or beside them.
    const inset = isWide ? block.width + GAP : 0;
    for (const piles of bands) {
      const card = cardWidth * (hasTrick || (bands.length > 1 && !isWide) ? 0.85 : 1);
      floor -= card * TALL + CAPTION_HEIGHT;
      if (!hasTrick && isWide && piles === bands.at(-1)) floor -= Math.max(0, floor - ceiling) / 2;
      row(spots, piles, faces, { left: edge + inset, top: floor, width: span - 2 * inset, card });
    }

    const centre = { x: width / 2, y: (ceiling + floor) / 2 };
    const middle = Math.min(cardWidth, (floor - ceiling) / 2.35, (span - 2 * block.width) / 2.6);
    this.#placePlayed(spots, centre, Math.floor(middle));
    const lowest = isWide ? own.top - block.card * TALL - GAP : floor;
    for (const seat of others) plates[seat] = this.#placeSeat(spots, faces, seat, lowest, frame);
    return { spots, cardWidth, plates, prompt };
  }

  /** The size of a seat's plate. One that is alone at the top has room to be wider. */
  #plate(seat, { block, facts }, given) {
    const isOpposite = this.#direction(seat)[1] < -0.99;
    const width = given ?? block.width * (isOpposite ? (this.#seats === 2 ? 2 : 1.3) : 1);
    const own = facts.filter((fact) => fact.seat === seat);
    const key = `${seat === this.#you} ${width}`;
    this.#lines.set(key, Math.max(this.#lines.get(key) ?? 0, linesFor(own, width - 2 * GAP)));
    const lines = this.#lines.get(key);
    return { width, height: HEADING_HEIGHT + (lines && lines * LINE_HEIGHT + GAP / 2) };
  }

  /** The player's plate: in the corner with their squared piles above, or under the hand. */
  #placeOwnSeat(spots, faces, frame, placedElsewhere) {
    const { block, edge, span, height, isWide } = frame;
    const piles = this.#beside(this.#you).filter((pile) => !placedElsewhere.includes(pile));
    const card = block.card * 1.2;
    const beside = isWide ? 0 : piles.length * (card + GAP);
    const width = isWide ? Math.max(block.width, OWN_PLATE_WIDTH) : span - beside;
    const plate = this.#plate(this.#you, frame, width);
    const top = height - Math.max(plate.height, beside && card * TALL);
    const box = isWide
      ? { left: edge, top: top - GAP - card * TALL, width }
      : { left: edge + width + GAP, top, width: beside - GAP };
    row(spots, piles, faces, { ...box, card });
    return { left: edge, top, ...plate };
  }

  /** Another seat's plate, with its piles under it or, where height is scarce, beside it. */
  #placeSeat(spots, faces, seat, lowest, frame) {
    const { block, span, width, isLow } = frame;
    const plate = this.#plate(seat, frame);
    const [dx, dy] = this.#direction(seat);
    const free = Math.max(0, lowest - plate.height - GAP - block.card * TALL);
    const isAtTop = dy < -0.7;
    const across = isAtTop ? dx * 0.9 : Math.sign(dx);
    const left = (width - plate.width + across * (span - plate.width)) / 2;
    // Five seats have two at the top, which the side seats must keep below.
    const below = this.#seats > 4 ? plate.height + block.card * TALL + 2 * GAP : 0;
    const top = isAtTop ? 0 : Math.max(free * Math.min(1, 0.75 + dy / 2), below);
    const box =
      isLow && dy < -0.99
        ? { left: left + plate.width + GAP, top, width: block.width }
        : { left, top: top + plate.height + GAP, width: plate.width };
    const piles = [this.#hand(seat), ...this.#beside(seat)].filter(Boolean);
    row(spots, piles, faces, { ...box, card: block.card });
    return { left, top, ...plate };
  }

  /** Where a seat lies from the centre, as x and y from -1 to 1. */
  #direction(seat) {
    const angle = Math.PI / 2 + (2 * Math.PI * (seat - this.#you)) / this.#seats;
    return [Math.cos(angle), Math.sin(angle)];
  }

  #placePlayed(spots, centre, width) {
    for (const pile of this.#piles.filter(isPlayed)) {
      const [dx, dy] = this.#direction(pile.owner);
      const x = centre.x + width * (dx * 0.78 - 0.5);
      const y = centre.y + width * (dy * 0.45 - TALL / 2);
      const fanned = { fan: "right", centred: true, room: width * 0.5, bare: true };
      spots.set(pile.name, spot(x, y, width, fanned));
    }
  }

  #hand(seat) {
    return this.#piles.find((pile) => pile.owner === seat && pile.role === "hand");
  }

  #beside(seat) {
    const hand = this.#hand(seat);
    return this.#piles.filter((pile) => pile.owner === seat && !isPlayed(pile) && pile !== hand);
  }
}

/** Piles side by side in the middle of a box. The fans share what room is left. */
function row(spots, piles, faces, box) {
  const fans = piles.filter(isFan);
  const width = Math.min(box.card, (box.width + GAP) / (piles.length + fans.length / 2) - GAP);
  const spare = box.width + GAP - piles.length * (width + GAP);
  const longest = Math.max(5, ...fans.map((pile) => faces[pile.name].length - 1));
  const room = fans.length ? Math.min(spare / fans.length, width * 0.6 * longest) : 0;
  let x = box.left + (spare - room * fans.length) / 2;
  for (const pile of piles) {
    const fanned = isFan(pile) ? { fan: "right", room, step: 0.6 } : {};
    spots.set(pile.name, spot(x, box.top, width, { ...fanned, bare: pile.owner !== null }));
    x += width + GAP + (fanned.room ?? 0);
  }
}
