// A game's options and house rules, which need a new deal, and the player's settings, which do not.

import { html } from "../dom.js";
import { PACES, prefer, preferences } from "../preferences.js";
import { capital, spaced } from "../words.js";
import { closeDialog, orTell, showDialog } from "./dialog.js";

const LAST_DEAL = 2 ** 31 - 1;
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

function gameForm({ game }, houseRules, deal) {
  const controls = game.options.map(({ is_switch, value, values }) =>
    is_switch ? toggle({ checked: value === "true" }) : menu(values, value),
  );
  const switches = houseRules.map(({ chosen }) => toggle({ checked: chosen }));
  const number = html("input", { type: "number", min: 1, max: LAST_DEAL, placeholder: "Any" });
  const read = (control) => (control.type === "checkbox" ? control.checked : control.value);

  function onsubmit(event) {
    event.preventDefault();
    closeDialog();
    deal({
      options: Object.fromEntries(
        game.options.map(({ name }, place) => [name, read(controls[place])]),
      ),
      house_rules: houseRules.filter((_, place) => switches[place].checked).map(({ name }) => name),
      deal: number.value ? number.valueAsNumber : null,
    });
  }

  return html(
    "form",
    { onsubmit },
    html("h3", {}, game.title),
    game.options.map(({ name, help }, place) => field(spaced(name), help, controls[place])),
    field("Deal number", "", number),
    houseRules.length > 0 && html("h3", {}, "House rules"),
    houseRules.map(({ name, help }, place) => field(spaced(name), help, switches[place])),
    html(
      "div",
      { class: "actions" },
      html("button", { type: "submit", class: "primary" }, "Deal with these"),
    ),
  );
}

function settings({ isPatience }, bots) {
  const flag = (name) =>
    toggle({
      checked: preferences[name],
      onchange: ({ target }) => prefer({ [name]: target.checked }),
    });
  const choice = (name, values) =>
    menu(values, preferences[name], { onchange: ({ target }) => prefer({ [name]: target.value }) });
  const forThisKind = isPatience
    ? [
        field("Automatic play", "send safe cards home, and finish a plain win", flag("autoplay")),
        field("Winnable deals only", "the solver tries each new deal first", flag("winnable")),
      ]
    : [field("Opponents", "", choice("bot", bots))];
  return html(
    "div",
    {},
    html("h3", {}, "Settings"),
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

export async function showOptions(sitting, deal) {
  const choices = await orTell(sitting.read("choices"));
  if (!choices) return;
  const parts = [gameForm(sitting, choices.house_rules, deal), settings(sitting, choices.bots)];
  showDialog("Options", parts, { kind: "options" });
}
