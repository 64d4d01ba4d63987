// The frame of every dialog. One is open at a time.

import { $, button, html, icon } from "../dom.js";
import { tell } from "../messages.js";
import { sentence } from "../words.js";

export function closeDialog() {
  $("dialog[open]")?.close();
}

/** Resolves when the dialog has closed. */
export function showDialog(title, content, { kind = "", backdrop, footer } = {}) {
  closeDialog();
  const heading = html("h2", { id: "dialog-title" }, title);
  const closer = button(icon("close"), closeDialog, { class: "closer", "aria-label": "Close" });
  const body = html(
    "div",
    { class: "body", tabindex: 0, role: "group", "aria-label": title },
    content,
  );
  const panel = html(
    "div",
    { class: "panel" },
    html("div", { class: "heading" }, heading, closer),
    body,
    footer,
  );
  const dialog = html(
    "dialog",
    { class: kind, "aria-labelledby": "dialog-title" },
    backdrop,
    panel,
  );
  dialog.addEventListener("pointerdown", ({ target }) => target === dialog && dialog.close());
  document.body.append(dialog);
  dialog.showModal();
  dispatchEvent(new Event("dialog"));
  if (document.activeElement === closer) body.focus();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve();
    });
  });
}

/** A row of buttons by label. Each closes the dialog, and the last is the likely one. */
export function actions(ways) {
  const buttons = Object.entries(ways).map(([label, way], place, all) => {
    const press = () => {
      closeDialog();
      way?.();
    };
    return button(
      label,
      press,
      place === all.length - 1 ? { class: "primary", autofocus: true } : {},
    );
  });
  return html("div", { class: "actions" }, buttons);
}

export async function confirm(title, text, label, refusal = "Keep playing") {
  let agreed = false;
  const agree = () => {
    agreed = true;
  };
  await showDialog(title, [html("p", {}, text), actions({ [refusal]: null, [label]: agree })], {
    kind: "small",
  });
  return agreed;
}

/** What a request gives, or null once its refusal has been shown. */
export function orTell(request) {
  // Whatever runs by itself stops now, and not only once the answer has come.
  dispatchEvent(new Event("dialog"));
  return request.catch((refusal) => {
    tell(sentence(refusal.message));
    return null;
  });
}
