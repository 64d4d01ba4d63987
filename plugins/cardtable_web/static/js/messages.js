// What the page says: aloud to a screen reader, and in passing on the table.

import { $, button, html } from "./dom.js";

const KEPT_ANNOUNCEMENTS = 12;
const UPRIGHT_PHONE = matchMedia("(max-width: 760px) and (orientation: portrait)");
const TALL_SCREEN = matchMedia("(min-height: 540px)");
let fading;

/** Give messages a strip under the table, if they would cover something and there is room. */
export function placeMessages({ isPatience, signal }) {
  const place = () =>
    document.body.classList.toggle(
      "with-strip",
      UPRIGHT_PHONE.matches || (!isPatience && TALL_SCREEN.matches),
    );
  for (const screen of [UPRIGHT_PHONE, TALL_SCREEN])
    screen.addEventListener("change", place, { signal });
  place();
}

export function announce(text) {
  if (!text) return;
  const log = $("#announcements");
  log.append(html("p", {}, text));
  if (log.children.length > KEPT_ANNOUNCEMENTS) log.firstChild.remove();
}

/** Show a sentence for long enough to read it, or three times as `long`. */
export function tell(text, { long = false } = {}) {
  clearTimeout(fading);
  $("#message").textContent = text;
  if (text) fading = setTimeout(() => tell(""), (1500 + text.length * 55) * (long ? 3 : 1));
}

/** Cover the table with a heading, a text and buttons by label. With no heading, uncover it. */
export function cover(heading = "", text = "", ways = {}) {
  const buttons = Object.entries(ways).map(([label, way], place) =>
    button(label, way, { class: place === 0 && "primary" }),
  );
  const parts = [html("h2", {}, heading), text && html("p", {}, text), ...buttons];
  $("#cover").hidden = !heading;
  $("#cover").replaceChildren(...(heading ? parts.filter(Boolean) : []));
}

export const isOffering = () => $("#offer").hasChildNodes();

/** Offer ways on, as buttons by label, until one is pressed or the offer is withdrawn. */
export function offer(text = "", ways = {}) {
  const choose = (way) => () => {
    offer();
    way();
  };
  const buttons = Object.entries(ways).map(([label, way]) => button(label, choose(way)));
  showControls(text, buttons);
}

/** Put a text and controls where offers go. */
export function showControls(text, controls) {
  $("#offer").replaceChildren(...(text ? [html("p", {}, text), html("div", {}, controls)] : []));
}
