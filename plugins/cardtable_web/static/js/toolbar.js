// The buttons, and the keys that do the same.

import { $, button, html, icon } from "./dom.js";

const always = () => true;

// The first five stay in sight on a phone. `seats` keeps a tool to one kind of game.
const TOOLS = [
  { command: "deal", icon: "new", label: "New deal", key: "n" },
  { command: "undo", label: "Undo", key: "u", when: ({ state }) => state.can_undo },
  { command: "redo", label: "Redo", key: "r", when: ({ state }) => state.can_redo },
  { command: "hint", label: "Hint", key: "h", when: ({ state }) => state.moves.length },
  {
    command: "review",
    label: "Can I win?",
    key: "w",
    seats: "one",
    when: ({ state }) => !state.won,
  },
  {
    command: "trick",
    label: "Last trick",
    key: "l",
    seats: "several",
    when: ({ state }) => state.last_trick,
  },
  { command: "sheet", label: "Scores", seats: "several", more: true },
  { command: "restart", label: "Restart", more: true, when: ({ state }) => state.played },
  { command: "options", label: "Options", more: true },
  { command: "rules", label: "Rules", key: "?", more: true },
  { command: "statistics", label: "Statistics", more: true },
  { command: "screen", label: "Full screen", more: true, when: () => document.fullscreenEnabled },
];

export class Toolbar {
  #buttons = new Map();

  constructor(commands) {
    const more = html("div", { id: "more" });
    const opener = button([icon("more"), html("span", {}, "More")], () => open(!isOpen()), {
      id: "more-opener",
      "aria-controls": "more",
      "aria-expanded": "false",
    });
    const isOpen = () => opener.ariaExpanded === "true";
    const open = (wanted) => opener.setAttribute("aria-expanded", String(wanted));
    for (const tool of TOOLS) {
      const content = [icon(tool.icon ?? tool.command), html("span", {}, tool.label)];
      const press = () => element.ariaDisabled !== "true" && commands[tool.command]();
      const title = tool.key && `${tool.label} (${tool.key.toUpperCase()})`;
      const element = button(content, press, { title, "aria-keyshortcuts": tool.key });
      this.#buttons.set(tool, element);
      (tool.more ? more : $("#toolbar")).append(element);
    }
    $("#toolbar").prepend(html("div", { id: "deals" }));
    $("#toolbar").append(opener, more);
    addEventListener("click", ({ target }) => opener.contains(target) || open(false));
    addEventListener("keydown", (event) => {
      if (event.key === "Escape") open(false);
      if (!$("dialog[open]")) this.#press(event, commands);
    });
    this.show(null);
  }

  /** Buttons are marked as off and not disabled, which would drop the keyboard's focus. */
  show(sitting) {
    for (const [tool, element] of this.#buttons) {
      element.hidden = tool.seats === (sitting && !sitting.isPatience ? "one" : "several");
      element.ariaDisabled = !(sitting && (tool.when ?? always)(sitting));
    }
  }

  #press(event, commands) {
    let key = event.key.toLowerCase();
    if (event.ctrlKey || event.metaKey) key = { z: event.shiftKey ? "r" : "u", y: "r" }[key];
    const [, element] = [...this.#buttons].find(([tool]) => key && tool.key === key) ?? [];
    const run =
      { d: commands.draw, g: commands.games }[key] ??
      (element?.hidden === false && (() => element.click()));
    if (!run || event.altKey) return;
    event.preventDefault();
    run();
  }
}
