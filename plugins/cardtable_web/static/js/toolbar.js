// The buttons, and the keys that do the same.

import { $, button, html, icon } from "./dom.js";

const SMALL_SCREEN = matchMedia("(max-width: 1200px), (max-height: 480px)");
const always = () => true;
const hasSeveralSeats = (table) => table?.isPatience === false;
const isPatience = (table) => !hasSeveralSeats(table);
const hasTricks = (table) =>
  hasSeveralSeats(table) && table.game.piles.some(({ role }) => role === "trick");

// A tool with `more` goes into a menu: on a "small" screen, or "always".
// `fits` keeps a tool to some games.
const TOOLS = [
  { command: "deal", icon: "new", label: "New deal", key: "n" },
  { command: "undo", label: "Undo", key: "u", queued: true, when: ({ state }) => state.can_undo },
  { command: "redo", label: "Redo", key: "r", queued: true, when: ({ state }) => state.can_redo },
  { command: "hint", label: "Hint", key: "h", when: ({ state }) => state.moves.length },
  {
    command: "review",
    label: "Can I win?",
    key: "w",
    fits: isPatience,
    when: ({ state }) => !state.won,
  },
  {
    command: "trick",
    label: "Last trick",
    key: "l",
    fits: hasTricks,
    when: ({ state }) => state.last_trick,
  },
  { command: "sheet", label: "Scores", fits: hasSeveralSeats, more: "small" },
  { command: "restart", label: "Restart", more: "small", when: ({ state }) => state.played },
  { command: "options", label: "Options", more: "small" },
  { command: "rules", label: "Rules", key: "?", more: "small" },
  { command: "statistics", label: "Statistics", more: "small" },
  { command: "open", label: "Open a deal", more: "always" },
  { command: "save", label: "Save a record", more: "always" },
  {
    command: "screen",
    label: "Full screen",
    more: "always",
    when: () => document.fullscreenEnabled,
  },
];

export class Toolbar {
  #buttons = new Map();
  #table = null;

  constructor(commands) {
    const more = html("div", { id: "more" });
    const opener = button([icon("more"), html("span", {}, "More")], () => open(!isOpen()), {
      id: "more-opener",
      "aria-controls": "more",
      "aria-expanded": "false",
    });
    const isOpen = () => opener.getAttribute("aria-expanded") === "true";
    const open = (wanted) => opener.setAttribute("aria-expanded", String(wanted));
    for (const tool of TOOLS) {
      const content = [icon(tool.icon ?? tool.command), html("span", {}, tool.label)];
      // While input is queued, the state that it leads to decides whether a `queued` tool works.
      const isOn = () => element.ariaDisabled !== "true" || (tool.queued && this.#table?.isBusy);
      const press = () => isOn() && commands[tool.command]();
      const title = tool.key && `${tool.label} (${tool.key.toUpperCase()})`;
      const element = button(content, press, { title, "aria-keyshortcuts": tool.key });
      this.#buttons.set(tool, element);
    }
    const arrange = () => {
      for (const [tool, element] of this.#buttons) {
        const isInMenu = tool.more === "always" || (tool.more && SMALL_SCREEN.matches);
        (isInMenu ? more : $("#toolbar")).append(element);
      }
      $("#toolbar").append(opener, more);
    };
    SMALL_SCREEN.addEventListener("change", arrange);
    arrange();
    addEventListener("click", ({ target }) => opener.contains(target) || open(false));
    addEventListener("keydown", (event) => {
      if (event.key === "Escape") open(false);
      if (!$("dialog[open]")) this.#press(event, commands);
    });
    this.show(null);
  }

  /** Buttons are marked as off and not disabled, which would drop the keyboard's focus. */
  show(table) {
    this.#table = table;
    for (const [tool, element] of this.#buttons) {
      element.hidden = !(tool.fits ?? always)(table);
      element.ariaDisabled = !(table && (tool.when ?? always)(table));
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
