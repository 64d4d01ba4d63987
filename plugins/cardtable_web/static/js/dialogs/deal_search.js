// Waiting for the server to find a deal that is winnable, or of the chosen difficulty.

import { persist } from "../api.js";
import { html } from "../dom.js";
import { preferences } from "../preferences.js";
import { sentence } from "../words.js";
import { actions, closeDialog, confirm, showDialog } from "./dialog.js";

const difficulty = () => (preferences.difficulty === "any" ? null : preferences.difficulty);

export const wantsSearch = () => preferences.winnable || difficulty() !== null;

/**
 * Gives {deal}, or {} for any deal, or null if the player cancels. The dialog keeps the table from
 * being played meanwhile, and closing it stops the search.
 */
export async function findDeal(wanted, signal) {
  const search = new AbortController();
  const cancel = () => search.abort();
  const kind = difficulty() ? `a deal that is ${difficulty()}` : "a deal that can be won";
  let found = null;
  const takeAny = () => {
    found = {};
  };
  const content = [
    html("p", { role: "status" }, `Looking for ${kind}…`),
    actions({ "Take any deal": takeAny, Cancel: null }),
  ];
  showDialog("New deal", content, { kind: "small" }).then(cancel);
  signal.addEventListener("abort", cancel);
  try {
    const body = { ...wanted, winnable: true, difficulty: difficulty() };
    found = await persist("deals", body, { signal: search.signal, search: true });
    closeDialog();
    return found;
  } catch (refusal) {
    if (search.signal.aborted) return found;
    const text = sentence(refusal.message);
    return (await confirm("No deal was found", text, "Take any deal", "Cancel")) ? {} : null;
  }
}
