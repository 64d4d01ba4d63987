// Opens the game that the address names, and says what each command does.

import { hint, review } from "./advice.js";
import { get, post, readAddress } from "./api.js";
import { closeDialog, confirm } from "./dialogs/dialog.js";
import { showOptions } from "./dialogs/options.js";
import { showPicker } from "./dialogs/picker.js";
import { showRules, showStatistics } from "./dialogs/reading.js";
import { showLastTrick, showSheet } from "./dialogs/scores.js";
import { $, icon } from "./dom.js";
import { keepPlaying } from "./flow.js";
import { offer, showFault, tell } from "./messages.js";
import { prefer, preferences } from "./preferences.js";
import { Sitting } from "./sitting.js";
import { showStatus } from "./status.js";
import { Toolbar } from "./toolbar.js";
import { sentence } from "./words.js";

const WATCH_MS = 700;
const SOLVER_FAILED = [429, 503];

let sitting = null;
/** Counts the games asked for, so that a slow answer cannot replace a later one. */
let openings = 0;

const act = (action) => () => {
  sitting.interrupt();
  sitting.act(action);
};

const commands = {
  games: () => showPicker((game) => open({ game }, "pushState")),
  deal: () => deal(),
  draw: () => sitting?.play(["deal"]),
  undo: act("undo"),
  redo: act("redo"),
  restart: act("restart"),
  hint: () => hint(sitting),
  review: () => review(sitting),
  trick: () => showLastTrick(sitting),
  sheet: () => showSheet(sitting),
  options: () => showOptions(sitting, deal),
  rules: () => showRules(sitting),
  statistics: () => showStatistics(sitting),
  screen: () =>
    document.fullscreenElement
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen(),
};
const toolbar = new Toolbar(commands);

function leave() {
  sitting?.close();
  sitting = null;
  closeDialog();
  tell("");
  offer();
  showFault();
  toolbar.show(null);
  $("#board").replaceChildren();
}

function sit(state, navigation = "replaceState") {
  const hadFocus = $("#board").contains(document.activeElement);
  leave();
  history[navigation](null, "", state.game.address);
  sitting = new Sitting(state);
  const { signal } = sitting;
  sitting.addEventListener("change", () => toolbar.show(sitting), { signal });
  sitting.addEventListener("replaced", ({ detail }) => sit(detail), { signal });
  showStatus(sitting);
  keepPlaying(sitting, commands);
  sitting.begin();
  if (hadFocus) $('#board [tabindex="0"]')?.focus();
}

/** Carry on with a game, or start it. */
async function open(wanted, navigation) {
  const opening = ++openings;
  const winnable = wanted.winnable ?? (preferences.winnable && !wanted.deal && !wanted.saved);
  if (winnable) tell("Looking for a deal that can be won…", { stays: true });
  try {
    const state = await post("tables", { ...wanted, winnable });
    if (opening === openings) sit(state, navigation);
  } catch (refusal) {
    if (opening !== openings) return;
    // Where no winnable deal is found, the player must still be able to play.
    const anyDeal = () => open({ ...wanted, winnable: false }, navigation);
    const ways = { ...(winnable && { "Take any deal": anyDeal }), Close() {} };
    tell("");
    if (wanted.new || SOLVER_FAILED.includes(refusal.status))
      return offer(sentence(refusal.message), ways);
    leave();
    if (navigation) history[navigation](null, "", `/play/${encodeURIComponent(wanted.game)}`);
    showFault(refusal.message);
  }
}

/** Give this game up for a new deal, with other options if `changes` has them. */
async function deal(changes = {}) {
  const { game, state } = sitting;
  const question = ["Give up this game?", "It will count as lost.", "New deal"];
  if (state.can_undo && !state.over && !(await confirm(...question))) return;
  const { options, house_rules } = readAddress(location);
  const wanted = { game: game.name, options, house_rules, ...changes };
  await open({ ...wanted, new: true, replaces: state.table });
}

function openAddress() {
  const wanted = readAddress(location);
  if (wanted) return open(wanted);
  leave();
  commands.games();
}

/** If the server was given an author's file, open the game again whenever that is saved. */
async function watchFiles(known) {
  const { revision } = await get("revision").catch(() => ({ revision: known }));
  if (known && revision !== known && readAddress(location)) await openAddress();
  if (revision) setTimeout(watchFiles, WATCH_MS, revision);
}

prefer();
$("#games").prepend(icon("games"));
$("#games").addEventListener("click", commands.games);
addEventListener("popstate", openAddress);
addEventListener("focus", () => sitting?.isBusy || sitting?.catchUp());
watchFiles();
openAddress();
