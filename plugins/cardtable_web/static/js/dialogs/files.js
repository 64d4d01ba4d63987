// Opening a deal, a position or a record that is pasted or in a file, and saving a record.

import { readAddress, request } from "../api.js";
import { button, html } from "../dom.js";
import { showDialog } from "./dialog.js";

/** The server decodes the bytes, so that a file reads here as it does on the command line. */
function base64(blob) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result.split(",")[1] ?? "");
    reader.onerror = () => reject(new Error("that file cannot be read"));
    reader.readAsDataURL(blob);
  });
}

/** Calls `open` with the saved game that the server makes of it. The game in play is kept. */
export function askForDeal({ game }, open) {
  const text = html("textarea", { rows: 9, spellcheck: "false", wrap: "off", autofocus: true });
  const error = html("p", { role: "alert", class: "error" });
  const chooser = html("input", { type: "file", onchange: () => send(chooser.files[0]) });

  async function send(blob, format) {
    const { query, house_rules } = readAddress(location);
    try {
      if (blob.size > game.largest_file) throw new Error("that is too large to be a deal");
      const file = { name: blob.name ?? "the pasted text", content: await base64(blob) };
      const body = { game: game.name, query, house_rules, format, ...file };
      const { address, formats } = await request("imports", body, { search: true });
      if (formats) return askFormat(blob, formats);
      open(readAddress(new URL(address, location.href)));
    } catch (refusal) {
      error.textContent = refusal.message;
      chooser.value = "";
    }
  }

  function askFormat(blob, formats) {
    const buttons = formats.map((format) => button(`As ${format}`, () => send(blob, format)));
    error.replaceChildren("That can be read in more than one way. ", ...buttons);
  }

  const paste = `Paste a deal, a position or a record of ${game.title}`;
  const content = [
    html("label", { class: "stacked" }, paste, text),
    html("label", {}, "Or open a file", chooser),
  ];
  const submit = button("Open", () => send(new Blob([text.value])), { class: "primary" });
  showDialog("Open a deal", content, { footer: html("div", { class: "actions" }, error, submit) });
}

export function saveRecord(table) {
  return table.enqueue(() =>
    html("a", { href: `/api/${table.path("record")}`, download: "" }).click(),
  );
}
