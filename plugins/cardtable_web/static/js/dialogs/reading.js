// The rules and the statistics.

import { grid, html } from "../dom.js";
import { capital, clock } from "../words.js";
import { orTell, showDialog } from "./dialog.js";

const KEYS = [
  ["Arrows", "Go from card to card"],
  ["Enter", "Make the obvious move"],
  ["Space", "Pick up, and put down"],
  ["Escape", "Put back"],
  ["D", "Deal"],
  ["U, R", "Undo, redo"],
  ["H, W", "Hint, can I win?"],
  ["N, G", "New deal, other games"],
];

export async function showRules(sitting) {
  const page = await orTell(sitting.read("rules"));
  if (!page) return;
  const sections = page.sections.flatMap(({ heading, paragraphs }, place) => [
    place > 0 && html("h3", {}, heading),
    ...paragraphs.map((text) => html("p", {}, text)),
  ]);
  const controls = [
    html("h3", {}, "Controls"),
    html("p", {}, "Drag a card, or tap it for the obvious move."),
    grid(["Key", "What it does"], KEYS),
  ];
  showDialog(sitting.game.title, [...sections, ...controls], { kind: "rules" });
}

export function figures(named) {
  const figure = ([name, value]) =>
    html("div", {}, html("dt", {}, name), html("dd", {}, String(value)));
  const known = Object.entries(named).filter(([, value]) => value !== null);
  return html("dl", { class: "figures" }, known.map(figure));
}

export async function showStatistics(sitting) {
  const found = await orTell(sitting.read("statistics"));
  if (!found) return;
  const parts = found.statistics.flatMap((line) => [
    html("h3", {}, capital(line.variant || "usual rules")),
    figures({
      Played: line.played,
      Won: line.won,
      "Win rate":
        line.won + line.lost ? `${Math.round((100 * line.won) / (line.won + line.lost))}%` : null,
      Streak: line.streak,
      "Best streak": line.best_streak,
      "Best time": line.best_seconds === null ? null : clock(line.best_seconds),
      "Best score": line.best_score,
      "Time played": clock(line.seconds),
    }),
  ]);
  const none = html("p", {}, "Nothing yet. A game counts from your first move.");
  showDialog(`${sitting.game.title} statistics`, parts.length ? parts : none);
}
