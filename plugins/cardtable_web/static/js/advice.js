// Help from the solver: a hint, and "Can I win?".

import { confirm } from "./dialogs/dialog.js";
import { offer, tell } from "./messages.js";
import { watchSolution } from "./solution.js";
import { sentence } from "./words.js";

/** The search under way. A new one, a move or Cancel stops it. */
let searching = null;

/** The server's answer about the present position, or null if the search failed or was stopped. */
async function search(table, route) {
  table.touch();
  // A move that was made just before is part of the position to look at.
  const asked = await table.enqueue(() => table.state);
  if (!asked) return null;
  table.hurry();
  searching?.abort();
  const mine = table.untilChanged();
  const [cancel, { signal }] = [() => mine.abort(), mine];
  searching = mine;
  offer("Thinking…", { Cancel: cancel });
  try {
    const found = await table.send(route, { version: asked.version }, { signal, search: true });
    offer();
    return found;
  } catch (refusal) {
    if (signal.aborted) return null;
    offer();
    await table.catchUp();
    tell(sentence(refusal.message), { long: true });
    return null;
  } finally {
    cancel();
  }
}

export async function hint(table) {
  const found = await search(table, "hint");
  if (!found) return;
  tell(sentence(found.text));
  table.gestures.pointOut(found.moves);
}

export async function review(table, commands) {
  const found = await search(table, "review");
  if (!found) return;
  const ways = {};
  if (found.verdict === "winnable") ways["Watch the solution"] = () => watch(table);
  if (found.rewind_to !== null)
    ways[`Go back to before move ${found.rewind_to + 1}`] = () => rewind(table);
  else if (found.verdict === "unwinnable") ways["New deal"] = commands.deal;
  offer(sentence(found.text), { ...ways, Close() {} });
}

async function watch(table) {
  const cost = table.state.costs.follow;
  if (cost && !(await confirm("Watch the solution?", cost, "Watch"))) return;
  if (await search(table, "shorten")) watchSolution(table);
}

async function rewind(table) {
  const state = await table.act("rewind");
  if (!state) return;
  table.hurry();
  table.gestures.pointOut([state.undone]);
  offer(`The game can be won from here. You went on with: ${state.undone.label}.`, { Close() {} });
}
