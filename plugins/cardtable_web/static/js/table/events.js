// Shows what the server says has happened, one step at a time.

import { announce, tell } from "../messages.js";
import { pace } from "../preferences.js";
import { cardName, describeEvents, listed } from "../words.js";
import { isStill } from "./motion.js";

/** In milliseconds: a card's flight, another seat's turn, and a look at a finished trick. */
const [FLIGHT, TURN, LOOK] = [200, 520, 900];
const LONGEST_STEP = 1600;

const isMotion = ({ kind }) => kind === "move" || kind === "lay";

/** Events, cut into steps wherever another rule starts to move cards. */
function steps(events) {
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

/** The time from one card's setting off to the next one's. */
function stagger(step, moved) {
  const ways = new Set(step.filter(isMotion).map(({ source, target }) => `${source} ${target}`));
  const separate = step.filter(isMotion).length > 1 && !isStill();
  const longest = ways.size > 1 ? LONGEST_STEP : FLIGHT;
  return separate ? Math.min(70, longest / moved.length) : 0;
}

/** A script for `Playback`: the events that followed a move of `seat`. */
export function* showEvents({ board, game, isPatience, shown, state }, events, seat) {
  const all = steps(events);
  const flight = isStill() ? 0 : all.length > 12 ? FLIGHT / 3 : FLIGHT;
  const isSpoken = seat !== game.you && state.narration?.length && !events.some(isMotion);
  let pause = 0;
  if (seat !== game.you) announce(state.narration?.join(" "));
  // A bid or a pass moves no card, so it is written out.
  if (isSpoken) tell(state.narration.join(" "));
  for (const step of all) {
    const clears = step.some(({ source }) => board.piles.get(source)?.role === "trick");
    const deals = step.some(({ kind }) => kind === "lay");
    yield !isPatience && (clears || deals) ? LOOK * pace() : pause;
    const moved = board.cards.follow(step, state.piles);
    const interval = clears ? 0 : stagger(step, moved);
    board.draw(moved, interval);
    if (seat === game.you) announce(describeEvents(step, board.piles));
    const said = step.filter(({ kind }) => kind === "say").map(({ text }) => text);
    // The game calls every seat by name, where the narration says "You".
    if (said.length) tell((isPatience ? said : state.narration).join(" "));
    pause = flight + interval * moved.length;
  }
  if (events.length && state.received.length && !shown.received.length) {
    tell(`You received the ${listed(state.received.map(cardName))}.`);
    yield LOOK * pace();
  }
  if (all.length || isSpoken) yield isPatience ? pause : TURN * pace();
}
