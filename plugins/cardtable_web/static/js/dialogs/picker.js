// The list of games, by family, with a search.

import { get } from "../api.js";
import { html } from "../dom.js";
import { counted } from "../words.js";
import { closeDialog, orTell, showDialog } from "./dialog.js";
import { preview } from "./preview.js";

const MOST_STARTED = 4;

const plain = (text) => text.toLowerCase().replace(/[^\p{L}\p{N} ]/gu, "");

/** Families by size, after the author's own game and those in play. A family's namesake leads it. */
function shelves({ games, started }) {
  const leads = (game) => game.family.startsWith(game.title);
  const families = Map.groupBy(
    games.toSorted((a, b) => leads(b) - leads(a)),
    (game) => game.family,
  );
  const rank = ([family, members]) => (family === "Yours" ? Infinity : members.length);
  const inPlay = started.map((name) => games.find((game) => game.name === name)).filter(Boolean);
  return [
    ["Carry on", inPlay.slice(0, MOST_STARTED)],
    ...[...families].sort((a, b) => rank(b) - rank(a)),
  ];
}

export async function showPicker(choose) {
  const catalogue = await orTell(get("games"));
  if (!catalogue) return;
  const pictures = new IntersectionObserver((entries) => {
    for (const { target } of entries.filter((entry) => entry.isIntersecting)) {
      pictures.unobserve(target);
      get(`games/${encodeURIComponent(target.dataset.game)}`).then(
        (sample) => target.append(preview(sample)),
        () => {},
      );
    }
  });

  function tile(game) {
    const picture = html("span", { class: "picture", "data-game": game.name });
    const onclick = (event) => {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      closeDialog();
      choose(game.name);
    };
    pictures.observe(picture);
    const href = `/play/${encodeURIComponent(game.name)}`;
    const link = html(
      "a",
      { href, onclick },
      picture,
      html("b", {}, game.title),
      html("small", {}, game.summary),
    );
    const names = plain([game.title, game.family, ...(game.aliases ?? [])].join(" "));
    return { link, title: plain(game.title), words: `${names} ${plain(game.summary)}` };
  }

  const sections = shelves(catalogue).map(([family, games]) => {
    const tiles = games.map(tile);
    const links = html(
      "div",
      { class: "tiles" },
      tiles.map(({ link }) => link),
    );
    return { tiles, element: html("section", {}, html("h3", {}, family), links) };
  });
  const tally = html("p", { role: "status" });
  const search = html("input", {
    type: "search",
    placeholder: "Search the games",
    "aria-label": "Search the games",
  });

  function filter() {
    const words = plain(search.value).split(" ").filter(Boolean);
    for (const { tiles, element } of sections) {
      for (const each of tiles)
        each.link.hidden = !words.every((word) => each.words.includes(word));
      element.hidden = tiles.every(({ link }) => link.hidden);
    }
    sections[0].element.hidden ||= words.length > 0;
    const found = sections
      .slice(1)
      .flatMap(({ tiles }) => tiles.filter(({ link }) => !link.hidden));
    tally.textContent = counted(found.length, "game");
    return found;
  }

  search.autofocus = matchMedia("(pointer: fine)").matches;
  search.addEventListener("input", filter);
  search.addEventListener("keydown", (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    const found = filter();
    (found.find(({ title }) => title.startsWith(plain(search.value))) ?? found[0])?.link.click();
  });
  filter();
  const content = [
    html("div", { class: "search" }, search, tally),
    ...sections.map(({ element }) => element),
  ];
  await showDialog("Choose a game", content, { kind: "picker" });
  pictures.disconnect();
}
