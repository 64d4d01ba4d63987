// Shows what the server says has happened, one beat at a time.

import { announce, tell } from "../messages.js";
import { pace } from "../preferences.js";
import { cardName, describeEvents, listed } from "../words.js";
import { isStill } from "./motion.js";

/** In milliseconds: a card's flight, another seat's turn, and a look at a finished trick. */
const [FLIGHT, TURN, LOOK] = [200, 520, 900];
const LONGEST_BEAT = 1600;

const isMotion = ({ kind }) => kind === "move" || kind === "lay";

/** Events, cut wherever another rule starts to move cards. */
function beats(events) {
  const found = [];
  let doing = null;
  for (const event of events) {
    const now = isMotion(event) ? `${event.kind} ${event.rule}` : doing;
    if (!found.length || now !== doing) found.push([]);
    found.at(-1).push(event);
    doing = now;
  }
  return found;
}

/** Cards that came to the player's hand from another seat stay marked until their next move. */
function showReceived(board, beat) {
  const gifts = beat.filter(({ kind, source, target }) => {
    const to = kind === "move" && board.piles.get(target);
    return to?.private && to.owner === 0 && board.piles.get(source).owner;
  });
  const faces = gifts.flatMap((event) => event.cards);
  if (!faces.length) return false;
  const cards = board.cards.in(gifts[0].target);
  board.mark(
    "received",
    faces.map((face) => cards.find((card) => card.face === face)),
  );
  tell(`You received the ${listed(faces.map(cardName))}.`);
  return true;
}

/** The time from one card's setting off to the next one's. */
function stagger(beat, moved) {
  const ways = new Set(beat.filter(isMotion).map(({ source, target }) => `${source} ${target}`));
  const separate = beat.filter(isMotion).length > 1 && !isStill();
  const longest = ways.size > 1 ? LONGEST_BEAT : FLIGHT;
  return separate ? Math.min(70, longest / moved.length) : 0;
}

/** A script for `Playback`: the events that followed a move of `seat`. */
export function* story({ board, game }, events, seat) {
  const isPatience = game.seats.length === 1;
  const all = beats(events);
  const flight = isStill() ? 0 : all.length > 12 ? FLIGHT / 3 : FLIGHT;
  let pause = 0;
  if (seat) announce(`${game.seats[seat]}:`);
  for (const beat of all) {
    const clears = beat.some(({ source }) => board.piles.get(source)?.played);
    const deals = beat.some(({ kind }) => kind === "lay");
    yield !isPatience && (clears || deals) ? LOOK * pace() : pause;
    const moved = board.cards.follow(beat);
    const interval = clears ? 0 : stagger(beat, moved);
    board.draw(moved, interval);
    announce(describeEvents(beat, board.piles));
    const said = beat.filter(({ kind }) => kind === "say").map(({ text }) => text);
    if (said.length) tell(said.join(" "));
    pause = flight + interval * moved.length;
    if (showReceived(board, beat)) yield LOOK * pace();
  }
  if (all.length) yield isPatience ? pause : TURN * pace();
}
