// Fits a game of several seats to the board: the player at the bottom, the others round clockwise.

import { TALL } from "../cards.js";

const PLATE_HEIGHT = 30;
const OWN_PLATE_WIDTH = 128;
const PROMPT_HEIGHT = 48;
const CAPTION_HEIGHT = 18;
const GAP = 6;
const BOLD_BELOW = 44;

const spot = (x, y, width, more = {}) => ({ x, y, width, bold: width < BOLD_BELOW, ...more });

/** The sizes of the cards and of a seat's block, and the part of the board that is used. */
function measure(width, height, bands) {
  const isLow = height < 420;
  const cardWidth = Math.floor(
    Math.min(132, width / 4.8, height / ((isLow ? 4.6 : 5.4) + bands * 1.6)),
  );
  const span = Math.min(width, Math.max(height * 1.8, 760));
  const block = { width: Math.min(span * (isLow ? 0.18 : 0.27), 190) };
  block.card = Math.min(cardWidth * 0.5, block.width / 3.4);
  block.height = PLATE_HEIGHT + GAP + block.card * TALL;
  const isWide = span - 2 * block.width > cardWidth * 4.6 && width > 520;
  return { cardWidth, span, edge: (width - span) / 2, height, block, isWide, isLow };
}

export class SeatsLayout {
  #piles;
  #seats;

  constructor(piles, seats) {
    this.#piles = piles;
    this.#seats = seats;
  }

  /** A spot for each pile, a box for each seat's name plate, and the prompt's place. */
  fit(_faces, width, height) {
    const shared = this.#piles.filter((pile) => pile.owner === null);
    const open = this.#beside(0).filter((pile) => pile.shown !== 0);
    // The middle belongs to the trick, if there is one, and a turn-up or a stock takes a corner.
    const hasTrick = this.#piles.some((pile) => pile.played && pile.owner !== null);
    const cornered = hasTrick && shared.length <= 2 && this.#seats <= 4;
    const bands = [open, cornered ? [] : shared].filter((piles) => piles.length);
    const frame = measure(width, height, bands.length);
    const { cardWidth, span, block } = frame;
    const spots = new Map();
    if (cornered) row(spots, shared, { ...block, left: frame.edge, top: 0, card: cardWidth * 0.6 });

    // From the bottom up: the hand, the prompt, the player's other piles, and the shared ones.
    let floor = height - cardWidth * TALL - (frame.isWide ? 0 : block.card * TALL + 2 * GAP);
    const room =
      span - cardWidth - (frame.isWide ? 2 * (Math.max(block.width, OWN_PLATE_WIDTH) + GAP) : 0);
    const fanned = { fan: "right", centred: true, room, step: 0.55 };
    const hand = this.#hand(0);
    if (hand) spots.set(hand.name, spot((width - cardWidth) / 2, floor, cardWidth, fanned));
    floor -= cardWidth * 0.22;
    const prompt = floor - PROMPT_HEIGHT;
    // On a low screen, the prompt borrows the place where the player's card will go.
    if (!frame.isLow || bands.length) floor = prompt;
    for (const piles of bands) {
      floor -= cardWidth * 0.85 * TALL + CAPTION_HEIGHT;
      row(spots, piles, { left: frame.edge, top: floor, width: span, card: cardWidth * 0.85 });
    }

    const ceiling = (frame.isLow ? PLATE_HEIGHT : block.height) + GAP;
    const centre = { x: width / 2, y: (ceiling + floor) / 2 };
    const middle = Math.min(cardWidth, (floor - ceiling) / 2.35, (span - 2 * block.width) / 2.6);
    this.#placePlayed(spots, centre, Math.floor(middle));
    const plates = Array.from({ length: this.#seats }, (_, seat) =>
      this.#placeSeat(spots, seat, centre, frame),
    );
    return { spots, cardWidth, plates, prompt };
  }

  /** A seat's plate, with its remaining piles under it or, where height is scarce, beside it. */
  #placeSeat(spots, seat, centre, { block, span, edge, height, isWide, isLow }) {
    const [dx, dy] = this.#direction(seat);
    const level = centre.y - block.height / 2;
    let left = centre.x - block.width / 2 + (dx * (span - block.width)) / 2;
    let top = level + dy * level * (dy < 0 ? 1 : 0.7);
    if (!seat && isWide) [left, top] = [edge, height - block.height];
    else if (!seat) top = height - block.card * TALL;
    const isBeside = seat ? isLow && top < 1 : !isWide;
    const width = seat ? block.width : Math.max(block.width, OWN_PLATE_WIDTH);
    if (!seat && !isWide) left = centre.x - width / 2;
    const place = isBeside
      ? { left: left + width + GAP, top }
      : { left, top: top + PLATE_HEIGHT + GAP };
    const piles = [this.#hand(seat), ...this.#beside(seat)];
    row(
      spots,
      piles.filter((pile) => pile && !spots.has(pile.name)),
      { ...block, ...place },
    );
    return { left, top, width };
  }

  /** Where a seat lies from the centre, as x and y from -1 to 1. */
  #direction(seat) {
    const angle = Math.PI / 2 + (2 * Math.PI * seat) / this.#seats;
    return [Math.cos(angle), Math.sin(angle)];
  }

  #placePlayed(spots, centre, width) {
    for (const pile of this.#piles.filter((each) => each.played && each.owner !== null)) {
      const [dx, dy] = this.#direction(pile.owner);
      const x = centre.x + width * (dx * 0.78 - 0.5);
      const y = centre.y + width * (dy * 0.45 - TALL / 2);
      const fanned = { fan: "right", centred: true, room: width * 0.5, bare: true };
      spots.set(pile.name, spot(x, y, width, fanned));
    }
  }

  #hand(seat) {
    const own = this.#piles.filter((pile) => pile.owner === seat && !pile.played);
    return own.find((pile) => pile.private) ?? own.find((pile) => pile.fan);
  }

  #beside(seat) {
    const hand = this.#hand(seat);
    return this.#piles.filter((pile) => pile.owner === seat && !pile.played && pile !== hand);
  }
}

/** Piles side by side in the middle of a box. The fans share what room is left. */
function row(spots, piles, box) {
  const isFan = (pile) => pile.fan && pile.shown !== 0;
  const width = Math.min(box.card, (box.width + GAP) / piles.length - GAP);
  const fans = piles.filter(isFan).length;
  const spare = box.width + GAP - piles.length * (width + GAP);
  const room = fans ? Math.min(spare / fans, width * 3) : 0;
  let x = box.left + (spare - room * fans) / 2;
  for (const pile of piles) {
    const fanned = isFan(pile) ? { fan: "right", room } : {};
    spots.set(pile.name, spot(x, box.top, width, { ...fanned, bare: pile.owner !== null }));
    x += width + GAP + (fanned.room ?? 0);
  }
}
