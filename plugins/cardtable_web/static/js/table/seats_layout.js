// Fits a game of several seats to the board: the player at the bottom, the others round clockwise.

import { TALL } from "../cards.js";

const PLATE_HEIGHT = 30;
const PROMPT_HEIGHT = 48;
const GAP = 6;
const BOLD_BELOW = 44;

const spot = (x, y, width, more = {}) => ({ x, y, width, bold: width < BOLD_BELOW, ...more });

export class SeatsLayout {
  #piles;
  #seats;

  constructor(piles, seats) {
    this.#piles = piles;
    this.#seats = seats;
  }

  /** A spot for each pile, a box for each seat's name plate, and the prompt's place. */
  fit(_faces, width, height) {
    const hand = this.#hand(0);
    const shared = this.#piles.filter((pile) => pile.owner === null);
    const open = this.#beside(0).filter((pile) => pile.shown !== 0);
    const bands = [shared, open].filter((piles) => piles.length);
    const cardWidth = Math.floor(Math.min(132, width / 4.8, height / (5.4 + bands.length * 1.5)));
    const block = { width: Math.min(width * 0.27, 190), card: Math.min(cardWidth * 0.5, 50) };
    block.height = PLATE_HEIGHT + GAP + block.card * TALL;
    const span = Math.min(width, Math.max(height * 1.8, 720));
    const edge = (width - span) / 2;
    const spots = new Map();

    let floor = height - cardWidth * TALL;
    const isWide = span - 2 * block.width > cardWidth * 4.6;
    const room = span - cardWidth - (isWide ? 2 * (block.width + GAP) : 0);
    const fanned = { fan: "right", centred: true, room, step: 0.55 };
    if (hand) spots.set(hand.name, spot((width - cardWidth) / 2, floor, cardWidth, fanned));
    floor -= cardWidth * 0.22 + PROMPT_HEIGHT;
    const prompt = floor;
    const ownTop = isWide ? height - block.height : floor - block.height;
    if (!isWide && bands.length) floor = ownTop;
    for (const piles of bands.reverse()) {
      floor -= cardWidth * 0.85 * TALL + GAP;
      row(spots, piles, { left: edge, top: floor, width: span, card: cardWidth * 0.85 });
    }

    // On a low screen, the seat opposite keeps its cards beside its plate.
    const ceiling = (height < 420 ? PLATE_HEIGHT : block.height) + GAP;
    const centre = { x: width / 2, y: (ceiling + floor) / 2 };
    const plates = Array.from({ length: this.#seats }, (_, seat) => {
      const [dx, dy] = this.#direction(seat);
      const left = seat ? centre.x - block.width / 2 + (dx * (span - block.width)) / 2 : edge;
      const level = centre.y - block.height / 2;
      const top = seat ? level + dy * (dy < 0 ? level : level * 0.7) : ownTop;
      const piles = seat ? [this.#hand(seat), ...this.#beside(seat)] : this.#beside(0);
      const under = { left, top: top + PLATE_HEIGHT + GAP, ...block };
      const beside = { ...under, left: left + block.width + GAP, top };
      const waiting = piles.filter((pile) => pile && !spots.has(pile.name));
      row(spots, waiting, top < 1 && ceiling < block.height ? beside : under);
      return { left, top, width: block.width };
    });
    const middle = Math.min(cardWidth, (floor - ceiling) / 2.35, (span - 2 * block.width) / 2.6);
    this.#placePlayed(spots, centre, Math.floor(middle));
    return { spots, cardWidth, plates, prompt };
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
