// Opens the game that the address names, and says what each command does.

import { hint, review } from "./advice.js";
import { persist, readAddress } from "./api.js";
import { TableClient } from "./client.js";
import { findDeal, wantsSearch } from "./dialogs/deal_search.js";
import { closeDialog, confirm } from "./dialogs/dialog.js";
import { askForDeal, saveRecord } from "./dialogs/files.js";
import { showOptions } from "./dialogs/options.js";
import { showPicker } from "./dialogs/picker.js";
import { showRules } from "./dialogs/rules.js";
import { showLastTrick, showSheet } from "./dialogs/scores.js";
import { showStatistics } from "./dialogs/statistics.js";
import { $, icon } from "./dom.js";
import { cover, offer, placeMessages, tell } from "./messages.js";
import { loadPreferences } from "./preferences.js";
import { showStatus } from "./status.js";
import { Toolbar } from "./toolbar.js";
import { takeTurns } from "./turns.js";
import { sentence } from "./words.js";

const WATCH_MS = 700;
const STALE = 409;

let table = null;
/** Aborted when another game is asked for, so that a slow answer cannot replace a later one. */
let opening = new AbortController();

function act(action, isPossible) {
  table.touch();
  return table.act(action, isPossible);
}

const commands = {
  games: () => showPicker((wanted) => open(wanted, "pushState")),
  deal: () => newDeal(),
  draw: () => table?.gestures.deal(),
  undo: () => act("undo", (state) => state.can_undo),
  redo: () => act("redo", (state) => state.can_redo),
  restart,
  hint: () => hint(table),
  review: () => review(table, commands),
  trick: () => showLastTrick(table),
  sheet: () => showSheet(table),
  options: () => showOptions(table, newDeal),
  open: () => askForDeal(table, (saved) => open(saved, "pushState")),
  save: () => saveRecord(table),
  rules: () => showRules(table),
  statistics: () => showStatistics(table),
  screen: () =>
    document.fullscreenElement
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen(),
};

function leave() {
  table?.close();
  table = null;
  closeDialog();
  tell("");
  offer();
  cover();
  toolbar.show(null);
  document.title = "cardtable";
  $("#title").textContent = "cardtable";
  $("#board").replaceChildren();
}

function show(state, navigation = "replaceState") {
  const hadFocus = $("#board").contains(document.activeElement);
  leave();
  // The address names the deal, to be shared. The id brings back this very game on a reload.
  history[navigation]({ table: state.table }, "", state.game.address);
  table = new TableClient(state);
  table.on("change", () => toolbar.show(table));
  table.on("reopen", openAddress);
  placeMessages(table);
  showStatus(table);
  takeTurns(table, commands);
  table.begin();
  if (hadFocus) $('#board [tabindex="0"]')?.focus();
}

function beginOpening() {
  opening.abort();
  opening = new AbortController();
  return opening.signal;
}

/** Carry on with a game, or start it. */
async function open(wanted, navigation) {
  const signal = beginOpening();
  const ask = (more) => persist("tables", { ...wanted, ...more }, { signal });
  try {
    let state = await ask({ start: Boolean(wanted.deal || wanted.saved) || !wantsSearch() });
    if (!state.table) {
      const found = await findDeal(wanted, signal);
      if (!found) return table || signal.aborted || showFrontPage();
      state = await ask({ ...found, new: true });
    }
    show(state, navigation);
  } catch (refusal) {
    if (signal.aborted) return;
    if (refusal.status === undefined) throw refusal;
    if (navigation) history[navigation](null, "", `/play/${encodeURIComponent(wanted.game)}`);
    showFault(refusal.message, wanted);
  }
}

function showFault(reason, { game, query = {}, house_rules: rules = [], deal, saved }) {
  const hasDetails = deal || saved || rules.length || Object.keys(query).length;
  leave();
  cover("This game cannot be opened", sentence(reason), {
    "Choose a game": commands.games,
    "Try again": openAddress,
    ...(hasDetails && { "Play it with the usual options": () => open({ game }, "pushState") }),
  });
}

function showFrontPage() {
  leave();
  cover("Welcome to the table", "", { "Choose a game": commands.games });
}

/** The state once all input so far has been answered. Null if the player will not pay its `cost`. */
async function agreeTo(cost, title, label) {
  const asked = table;
  asked.touch();
  const state = await asked.enqueue(() => asked.state);
  const text = state?.costs?.[cost];
  const agreed = state && (!text || (await confirm(title, text, label)));
  return agreed && asked === table ? state : null;
}

async function restart() {
  if (await agreeTo("restart", "Start this game again?", "Restart")) act("restart");
}

/** Give this game up for a new deal, with other options if `changes` has them. */
async function newDeal(changes = {}) {
  const state = await agreeTo("deal", "Give up this game?", "New deal");
  if (!state) return;
  const signal = beginOpening();
  const { query, house_rules } = readAddress(location);
  const wanted = { game: table.game.name, query, house_rules, ...changes };
  const needsSearch = table.isPatience && !wanted.deal && wantsSearch();
  const found = needsSearch ? await findDeal(wanted, signal) : {};
  if (!found) return;
  await table.enqueue(async () => {
    // If the game has changed since, what the player agreed to may no longer be its cost.
    const version = state.costs.deal ? null : state.version;
    const body = { ...wanted, ...found, new: true, replaces: state.table, version };
    try {
      show(await persist("tables", body, { signal }));
    } catch (refusal) {
      if (signal.aborted) return;
      if (refusal.status === STALE) table.catchUp().then(() => newDeal({ ...changes, ...found }));
      else offer(sentence(refusal.message), { Close() {} });
    }
  });
}

function openAddress() {
  const wanted = readAddress(location);
  if (wanted) return open({ ...wanted, table: history.state?.table });
  beginOpening();
  showFrontPage();
  commands.games();
}

/** If the server was given an author's file, open the game again whenever that is saved. */
async function watchFiles(known) {
  const { revision } = await persist("revision");
  if (known && revision !== known && readAddress(location)) await openAddress();
  if (revision) setTimeout(watchFiles, WATCH_MS, revision);
}

const toolbar = new Toolbar(commands);
loadPreferences();
$("#games").prepend(icon("games"));
$("#games").addEventListener("click", commands.games);
addEventListener("popstate", openAddress);
watchFiles();
openAddress();
