// Cards, piles and times as players say them.

import { isHidden, JOKER, RANKS } from "./cards.js";

const RANK_NAMES = "ace two three four five six seven eight nine ten jack queen king".split(" ");
const SUIT_NAMES = { C: "clubs", D: "diamonds", H: "hearts", S: "spades" };

/** The letter of the suit that a text names, if it names one. */
export const suitNamed = (text) =>
  Object.keys(SUIT_NAMES).find((suit) => SUIT_NAMES[suit] === text);
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);
export const sentence = (text) => capital(text) + (/[.?!]$/.test(text) ? "" : ".");
export const spaced = (name) => capital(name.replace(/[-_]/g, " "));
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;
export const listed = (items) => new Intl.ListFormat("en-GB").format(items);

/** As `Map.groupBy`, which Safari has only from 17.4. */
export function groupBy(items, keyOf) {
  const keys = new Set(items.map(keyOf));
  return new Map([...keys].map((key) => [key, items.filter((item) => keyOf(item) === key)]));
}

export function cardName(face) {
  if (face === JOKER) return "joker";
  if (isHidden(face)) return "face-down card";
  return `${RANK_NAMES[RANKS.indexOf(face[0])]} of ${SUIT_NAMES[face[1]]}`;
}

export function clock(seconds) {
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const two = (number) => String(number).padStart(2, "0");
  return `${hours ? `${hours}:${two(minutes)}` : minutes}:${two(Math.floor(seconds) % 60)}`;
}

export function describePile(pile, faces) {
  const hidden = faces.filter(isHidden).length;
  const size = faces.length ? counted(faces.length, "card") : "empty";
  return `${pile.label}, ${size}${hidden ? `, ${hidden} face down` : ""}`;
}

/** What some events did, for a screen reader. Many cards going one way are counted, not named. */
export function describeEvents(events, piles) {
  const journeys = groupBy(
    events.filter((event) => event.kind === "move"),
    (event) => event.target,
  );
  const moved = [...journeys].map(([target, moves]) => {
    const faces = moves.flatMap((move) => move.cards);
    const named = faces.length <= 4 && !faces.some(isHidden);
    const what = named ? listed(faces.map(cardName)) : counted(faces.length, "card");
    return `${what} to ${piles.get(target).label}`;
  });
  const turned = events
    .filter((event) => event.kind === "turn" && !isHidden(event.cards[0]))
    .map((event) => `${cardName(event.cards[0])} turned up`);
  const dealt = events.some((event) => event.kind === "lay") ? ["the cards are dealt again"] : [];
  return [...moved, ...turned, ...dealt].map(sentence).join(" ");
}
