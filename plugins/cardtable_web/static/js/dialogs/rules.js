// The rules of the game, and the keys.

import { grid, html } from "../dom.js";
import { orTell, showDialog } from "./dialog.js";

const KEYS = [
  ["Arrows", "Go from card to card"],
  ["Shift and arrows", "Stop on covered cards too"],
  ["Enter", "Make the obvious move"],
  ["Space", "Pick up, and put down"],
  ["Escape", "Put back"],
  ["D", "Deal"],
  ["U, R", "Undo, redo"],
  ["H, W", "Hint, can I win?"],
  ["N, G", "New deal, other games"],
];

export async function showRules(table) {
  const page = await orTell(table.send("rules"));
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
  showDialog(table.game.title, [...sections, ...controls], { kind: "rules" });
}
