// What the page says: aloud to a screen reader, and in passing on the table.

import { $, button, html } from "./dom.js";

const KEPT_ANNOUNCEMENTS = 12;
let fading;

export function announce(text) {
  if (!text) return;
  const log = $("#announcements");
  log.append(html("p", {}, text));
  if (log.children.length > KEPT_ANNOUNCEMENTS) log.firstChild.remove();
}

/** Show a sentence for long enough to read it, or with `stays` until the next one. */
export function tell(text, { stays = false } = {}) {
  clearTimeout(fading);
  $("#message").textContent = text;
  if (text && !stays) fading = setTimeout(() => tell(""), 1500 + text.length * 55);
}

/** Cover the table with a fault, or uncover it if there is none. */
export function showFault(text = "") {
  $("#fault").hidden = !text;
  $("#fault-text").textContent = text;
}

/** Offer a way on, as buttons by label, until one is pressed or the offer is withdrawn. */
export function offer(text = "", ways = {}) {
  const choose = (way) => () => {
    offer();
    way();
  };
  const buttons = Object.entries(ways).map(([label, way]) => button(label, choose(way)));
  $("#offer").replaceChildren(...(text ? [html("p", {}, text), ...buttons] : []));
}
