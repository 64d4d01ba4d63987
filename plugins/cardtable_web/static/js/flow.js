// What happens once a move has been shown: the computer's turn, the end of a hand, or of the game.

import { showEnding } from "./dialogs/ending.js";
import { showSheet } from "./dialogs/scores.js";
import { offer } from "./messages.js";
import { preferences } from "./preferences.js";

/** How long the player must pause before the server is asked whether they are stuck. */
const PAUSE_MS = 700;

export function keepPlaying(sitting, commands) {
  let timer;
  const isCurrent = (state) => state === sitting.state && !sitting.signal.aborted;

  function offerWayOut(text) {
    const ways = { Undo: commands.undo, Restart: commands.restart };
    offer(text, { ...(sitting.state.can_undo && ways), "New deal": commands.deal, Close() {} });
  }

  async function checkStuck(state) {
    const { stuck } = await sitting.read("stuck").catch(() => ({}));
    if (stuck && isCurrent(state)) offerWayOut("No move gets you any further.");
  }

  async function advance(state) {
    const shown = await sitting.act("advance", { bot: preferences.bot });
    if (!shown && isCurrent(state))
      offer("The computer could not move.", { "Try again": () => advance(state) });
  }

  async function rest({ detail: before }) {
    const { state } = sitting;
    clearTimeout(timer);
    if (state.won) return showEnding(sitting, commands);
    if (state.over) return offerWayOut("There are no moves left.");
    if (sitting.isPatience) {
      timer = setTimeout(() => isCurrent(state) && checkStuck(state), PAUSE_MS);
      return;
    }
    const isNewHand = state.events?.some((event) => event.kind === "lay");
    if (isNewHand && state.sheet.length > before.sheet.length) await showSheet(sitting);
    if (state.turn && isCurrent(state)) advance(state);
  }

  sitting.addEventListener("rest", rest, { signal: sitting.signal });
}
