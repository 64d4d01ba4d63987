// What happens once a move has been shown: the computer's turn, the end of a hand, or of the game.

import { request } from "./api.js";
import { showEnding } from "./dialogs/ending.js";
import { showSheet } from "./dialogs/scores.js";
import { isOffering, offer } from "./messages.js";
import { preferences } from "./preferences.js";

/** How long the player must pause before the server is asked whether they are stuck. */
const PAUSE_MS = 700;

export function takeTurns(table, commands) {
  const isCurrent = (state) => state === table.state && !table.signal.aborted;

  /** It gives way to any other offer, such as the answer to "Can I win?". */
  function offerWayOut(text) {
    if (isOffering()) return;
    const ways = { Undo: commands.undo, "Can I win?": commands.review, Restart: commands.restart };
    const canGoBack = table.state.can_undo && table.isPatience;
    offer(text, { ...(canGoBack && ways), "New deal": commands.deal, Close() {} });
  }

  async function checkStuck(state) {
    const options = { signal: table.untilChanged().signal, search: true };
    const { stuck } = await request(table.path("stuck"), null, options).catch(() => ({}));
    if (stuck && isCurrent(state)) offerWayOut("No move gets you any further.");
  }

  async function advance(state) {
    await table.act("advance", (now) => now === state, { bot: preferences.bot });
    if (isCurrent(state))
      offer("The computer could not move.", { "Try again": () => advance(state) });
  }

  async function rest({ detail: before }) {
    const { state } = table;
    if (state.outcome === "given up") {
      offer("This game was given up.", {
        "New deal": commands.deal,
        "Other games": commands.games,
      });
    } else if (state.won) showEnding(table, commands);
    else if (state.over) offerWayOut("There are no moves left.");
    else if (table.isPatience) setTimeout(() => isCurrent(state) && checkStuck(state), PAUSE_MS);
    else {
      if (state.events?.length && state.score_sheet.hands.length > before.score_sheet.hands.length)
        await showSheet(table);
      if (!state.waiting && isCurrent(state)) advance(state);
    }
  }

  table.on("rest", rest);
}
