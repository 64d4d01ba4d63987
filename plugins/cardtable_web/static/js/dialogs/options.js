// A game's options and house rules, which need a new deal, and the player's settings, which do not.

import { html } from "../dom.js";
import { PACES, prefer, preferences } from "../preferences.js";
import { capital, spaced } from "../words.js";
import { actions, confirm, orTell, showDialog } from "./dialog.js";

const DIFFICULTIES = ["any", "easy", "medium", "hard"];
const FELTS = ["green", "blue", "red", "grey"];

function field(label, help, control) {
  const echoes = `${help}:`.toLowerCase().startsWith(`${label.toLowerCase()}:`);
  const more = echoes ? help.slice(label.length + 1).trim() : help;
  const words = html("span", {}, label, more && html("small", {}, capital(more)));
  return html("label", {}, words, control);
}

const toggle = (attributes) => html("input", { type: "checkbox", ...attributes });

function menu(values, chosen, attributes) {
  const option = (value) => html("option", { value, selected: value === chosen }, capital(value));
  return html("select", attributes, [...new Set([...values, chosen])].map(option));
}

/** The form's `element`, and `read`, which gives what a new deal would be asked for with. */
function gameForm(game, houseRules) {
  const controls = game.options.map(({ is_switch, value, values }) =>
    is_switch ? toggle({ checked: value === "true" }) : menu(values, value),
  );
  const switches = houseRules.map(({ chosen }) => toggle({ checked: chosen }));
  const number = html("input", { type: "text", placeholder: "Any", autocapitalize: "off" });
  const setting = (control) => (control.type === "checkbox" ? control.checked : control.value);
  const read = () => ({
    query: {},
    options: Object.fromEntries(game.options.map(({ name }, n) => [name, setting(controls[n])])),
    house_rules: houseRules.filter((_, place) => switches[place].checked).map(({ name }) => name),
    deal: number.value.trim() || null,
  });
  const element = html(
    "div",
    {},
    html("h3", {}, `${game.title}, from the next deal`),
    game.options.map(({ name, help }, place) => field(spaced(name), help, controls[place])),
    field("Deal number", "such as 617, or ms:617 for another program's", number),
    houseRules.length > 0 && html("h3", {}, "House rules"),
    houseRules.map(({ name, help }, place) => field(spaced(name), help, switches[place])),
  );
  return { element, read, number };
}

function settings({ isPatience }, { bots, bot }) {
  const flag = (name) =>
    toggle({
      checked: preferences[name],
      onchange: ({ target }) => prefer({ [name]: target.checked }),
    });
  const choice = (name, values, chosen = preferences[name]) =>
    menu(values, chosen, { onchange: ({ target }) => prefer({ [name]: target.value }) });
  const forThisKind = isPatience
    ? [
        field("Automatic play", "send safe cards home, and finish a plain win", flag("autoplay")),
        field("Winnable deals only", "the solver tries each new deal first", flag("winnable")),
        field(
          "Difficulty",
          "of new deals, by how often a simple player wins",
          choice("difficulty", DIFFICULTIES),
        ),
      ]
    : [
        field(
          "Opponents",
          "",
          choice("bot", bots, bots.includes(preferences.bot) ? preferences.bot : bot),
        ),
      ];
  return html(
    "div",
    {},
    html("h3", {}, "Settings, which apply at once"),
    forThisKind,
    field(
      "Pace",
      isPatience ? "of a solution as it is played" : "of the other players",
      choice("pace", Object.keys(PACES)),
    ),
    field("Four-colour deck", "green clubs and blue diamonds", flag("fourColours")),
    field("Cloth", "", choice("felt", FELTS)),
  );
}

export async function showOptions(table, deal) {
  const choices = await orTell(table.send("choices"));
  if (!choices) return;
  const form = gameForm(table.game, choices.house_rules);
  const atFirst = JSON.stringify(form.read());
  let isWanted = false;
  const footer = actions({
    "Deal with these": () => {
      isWanted = true;
    },
  });
  const apply = footer.firstChild;
  apply.autofocus = false;
  form.number.addEventListener("keydown", (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    apply.click();
  });
  await showDialog("Options", [form.element, settings(table, choices)], {
    kind: "options",
    footer,
  });
  if (table.signal.aborted) return;
  if (!isWanted && JSON.stringify(form.read()) !== atFirst) {
    const text = "The game's options and house rules change only with a new deal.";
    isWanted = await confirm("Use the new options?", text, "Deal with these", "Discard them");
  }
  if (isWanted) deal(form.read());
}
