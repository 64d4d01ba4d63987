// Building elements. Text only ever becomes a text node, so no plugin's words can be markup.

export const $ = (selector) => document.querySelector(selector);

function filled(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (value !== false && value !== undefined) {
      element.setAttribute(name, value === true ? "" : value);
    }
  }
  element.append(...children.flat().filter((child) => child || child === 0));
  return element;
}

export function html(tag, attributes = {}, ...children) {
  return filled(document.createElement(tag), attributes, children);
}

export function svg(tag, attributes = {}, ...children) {
  return filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

export function icon(name) {
  const use = svg("use", { href: `/static/art/icons.svg#${name}` });
  return svg("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" }, use);
}

export function button(label, onclick, attributes = {}) {
  return html("button", { type: "button", onclick, ...attributes }, label);
}

/** A text with its cards, such as 7♣, each drawn as a small face. */
export function withCards(text) {
  const face = (card) =>
    html("span", { class: `face suit-${"CDHS"["♣♦♥♠".indexOf(card.at(-1))]}` }, card);
  return text.split(/((?:10|[2-9AJQK])[♣♦♥♠])/).map((part, n) => (n % 2 ? face(part) : part));
}

/** Figures in boxes, from pairs of a name and a value. Those with no value are left out. */
export function figures(pairs) {
  const figure = ([name, value]) =>
    html("div", {}, html("dt", {}, name), html("dd", {}, String(value)));
  return html("dl", { class: "figures" }, pairs.filter(([, value]) => value !== null).map(figure));
}

/** A table whose first row and first column are headings. */
export function grid(headings, rows) {
  const line = ([first, ...rest]) =>
    html(
      "tr",
      {},
      html("th", { scope: "row" }, first),
      rest.map((cell) => html("td", {}, cell)),
    );
  const top = headings.map((heading) => html("th", { scope: "col" }, heading));
  return html(
    "table",
    {},
    html("thead", {}, html("tr", {}, top)),
    html("tbody", {}, rows.map(line)),
  );
}
