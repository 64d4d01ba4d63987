// Every animation of the cards. None runs if the system asks for reduced motion.

const reduced = matchMedia("(prefers-reduced-motion: reduce)");
const EASING = "cubic-bezier(.3, .1, .2, 1)";
const ALOFT = 2000;
const flights = new WeakMap();

export const isStill = () => reduced.matches;

/** Put a card at `place`: {x, y, width, z}. It flies there, unless `delay` is null. */
export function moveTo(card, place, delay = 0) {
  const { style, place: before } = card;
  const unmoved = before && ["x", "y", "width"].every((key) => before[key] === place[key]);
  const flight = flights.get(card);
  const inFlight = !unmoved && flight?.playState === "running";
  const from = inFlight ? getComputedStyle(card).translate : style.translate;
  card.place = place;
  style.zIndex = place.z;
  if (unmoved) return;
  flight?.cancel();
  style.translate = `${place.x}px ${place.y}px`;
  style.setProperty("--card", `${place.width}px`);
  if (!before || delay === null || isStill()) return;
  const distance = Math.hypot(place.x - before.x, place.y - before.y);
  // A card that only closes up within its pile keeps its layer.
  const zIndex = place.z + (place.pile === before.pile ? 0 : ALOFT);
  const frames = [
    { translate: from, width: `${before.width}px`, zIndex: before.z },
    { zIndex, offset: 0.01 },
    { translate: style.translate, width: `${place.width}px`, zIndex },
  ];
  const duration = Math.min(380, 170 + distance / 3);
  flights.set(card, card.animate(frames, { duration, delay, easing: EASING, fill: "backwards" }));
}

/** Hold a card under the pointer. */
export function carry(card, x, y, order) {
  moveTo(card, { x, y, width: card.place.width, z: 2 * ALOFT + order }, null);
}

/** Show a card turning over, now that it has its new face. */
export function turn(card, faceUp, delay = 0) {
  if (isStill()) return;
  const timing = { duration: 240, delay, fill: "backwards" };
  card.animate({ scale: ["1 1", "0 1.04", "1 1"] }, timing);
  const back = { opacity: [1, 1, 0, 0], offset: [0, 0.5, 0.5, 1] };
  if (faceUp) card.animate(back, { ...timing, pseudoElement: "::after" });
}

export function shake(cards) {
  if (isStill()) return;
  for (const card of cards)
    card.animate({ rotate: ["0deg", "-3deg", "3deg", "-2deg", "0deg"] }, 280);
}

/** Runs a generator that yields pauses in milliseconds. It can be hurried to its end. */
export class Playback {
  #script;
  #timer;
  #finished;

  constructor(script) {
    this.#script = script;
    this.done = new Promise((resolve) => {
      this.#finished = resolve;
    });
    this.#advance();
  }

  hurry() {
    clearTimeout(this.#timer);
    while (!this.#script.next().done);
    this.#finished();
  }

  #advance() {
    let next = this.#script.next();
    while (!next.done && !next.value) next = this.#script.next();
    if (next.done) this.#finished();
    else this.#timer = setTimeout(() => this.#advance(), next.value);
  }
}
