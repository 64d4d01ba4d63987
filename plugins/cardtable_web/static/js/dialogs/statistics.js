// The player's results, in the words that `cardtable stats` prints.

import { figures, html } from "../dom.js";
import { capital } from "../words.js";
import { orTell, showDialog } from "./dialog.js";

export async function showStatistics(table) {
  const found = await orTell(table.send("statistics"));
  if (!found) return;
  const parts = found.statistics.flatMap((line) => [
    html("h3", {}, capital(line.variant || "usual rules")),
    figures(line.figures),
  ]);
  const none = html("p", {}, "Nothing yet. A game counts from your first move.");
  showDialog(`${table.game.title} statistics`, parts.length ? parts : none);
}
