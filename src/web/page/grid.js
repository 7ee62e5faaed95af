// A table of people by days. It is one stop for the Tab key, and the arrows move within it.

import { h } from "./dom.js";
import { locale, t } from "./words.js";

/** @type {Record<string, [number, number]>} */
const MOVES = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  Home: [0, -99],
  End: [0, 99],
  PageUp: [-10, 0],
  PageDown: [10, 0],
};

/** @type {(person: Who, date: string, attributes: Attributes, sign?: string) => HTMLButtonElement} */
export function cell({ id }, date, attributes, sign) {
  return h("button", {
    tabindex: -1,
    "data-person": id,
    "data-date": date,
    "data-key": `${id} ${date}`,
    "data-sign": sign,
    ...attributes,
  });
}

/**
 * @param {string} label
 * @param {string[]} dates
 * @param {{ name: Child, cells: Child[], figures?: Child[] }[]} rows
 * @param {(button: HTMLElement, person: string, date: string) => unknown} onPick
 * @param {string[]} figures The headings of the columns after the days.
 */
export function grid(label, dates, rows, onPick, figures = []) {
  const days = dates.map((iso) => new Date(iso));
  const weekends = days.map((day) => day.getUTCDay() % 6 === 0 && "weekend");
  const head = days.map((day, place) =>
    h(
      "th",
      { scope: "col", class: weekends[place] },
      h("small", {}, day.toLocaleDateString(locale, { weekday: "narrow", timeZone: "UTC" })),
      day.getUTCDate(),
    ),
  );
  const lines = rows.map(({ name, cells, figures = [] }) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, name),
      cells.map((it) => h("td", {}, it)),
      figures.map((it) => h("td", { class: "number" }, it)),
    ),
  );
  for (const link of lines.flatMap((line) => [...line.querySelectorAll("a")])) link.tabIndex = -1;

  /** @type {(event: KeyboardEvent & { target: HTMLElement }) => void} */
  const onkeydown = (event) => {
    const [move, from] = [MOVES[event.key], event.target.closest("td, th")];
    if (!move || !(from instanceof HTMLTableCellElement)) return;
    event.preventDefault();
    const within = (/** @type {number} */ place, /** @type {number} */ last) => Math.max(0, Math.min(place, last));
    let [line, column] = [lines.indexOf(/** @type {HTMLTableRowElement} */ (from.parentElement)), from.cellIndex];
    // It passes over the dates on which someone is not employed.
    for (let tries = 0; tries < lines.length + dates.length; tries++) {
      [line, column] = [within(line + move[0], lines.length - 1), within(column + move[1], dates.length)];
      const next = lines[line].cells[column].firstElementChild;
      if (next instanceof HTMLElement && next.matches("a, button")) return next.focus();
    }
  };
  /** @type {(event: { target: HTMLElement }) => void} */
  const onfocusin = ({ target }) => {
    for (const old of body.querySelectorAll('[tabindex="0"]')) old.setAttribute("tabindex", "-1");
    target.tabIndex = 0;
  };
  /** @type {(event: { target: HTMLElement }) => unknown} */
  const onclick = ({ target }) =>
    target.dataset.date && onPick(target, target.dataset.person ?? "", target.dataset.date);
  const body = h("tbody", { onkeydown, onfocusin, onclick }, lines);
  body.querySelector("button")?.setAttribute("tabindex", "0");
  const headings = h(
    "tr",
    {},
    h("th", { scope: "col" }, t("page_person")),
    head,
    figures.map((it) => h("th", { scope: "col", class: "number" }, it)),
  );
  return h("div", { class: "grid" }, h("table", { "aria-label": label }, h("thead", {}, headings), body));
}

/** @type {(entries: string[][]) => HTMLElement} */
export const legend = (entries) =>
  h(
    "ul",
    { class: "legend" },
    entries.map(([tone, sign, label]) => h("li", {}, h("span", { class: `cell ${tone}`, "data-sign": sign }), label)),
  );
