// The pieces that screens are made of.

import { faultOf } from "./api.js";
import { h, link } from "./dom.js";
import { t, word } from "./words.js";

/** @type {Record<string, string[]>} */
const TONES = {
  good: ["aprovado", "aprovacao", "reservado", "resolvido", "fechado", "pass", "em_vigor", "ciencia"],
  bad: ["falta", "conflito", "rejeitado", "rejeicao", "fail", "suspeita", "failed"],
  warn: [
    "incompleta",
    "atraso",
    "acima_do_limite",
    "descanso_faltante",
    "intervalo_faltante",
    "pendente",
    "review",
    "retido",
  ],
};

/** @type {(name: string, label?: string) => HTMLElement} */
export function badge(name, label = word(name)) {
  return h("span", { class: `badge ${Object.keys(TONES).find((tone) => TONES[tone].includes(name)) ?? ""}` }, label);
}

/** @type {(...children: Child[]) => HTMLElement} */
export const row = (...children) => h("div", { class: "row" }, children);

/** @type {(tone: "good" | "warn" | "bad" | "", ...children: Child[]) => HTMLElement} */
export const notice = (tone, ...children) => h("div", { class: `notice ${tone}` }, children);

/** @type {(items: Child[]) => Child} */
export const bullets = (items) =>
  items.length > 0 &&
  h(
    "ul",
    {},
    items.map((item) => h("li", {}, item)),
  );

/** Those with no value are left out. @type {(pairs: [string, Child][]) => HTMLElement} */
export function facts(pairs) {
  const shown = pairs.filter(([, value]) => value || value === 0);
  return h(
    "dl",
    { class: "facts" },
    shown.map(([label, value]) => h("div", {}, h("dt", {}, label), h("dd", {}, value))),
  );
}

/** @type {(...children: Child[]) => HTMLElement} */
export const muted = (...children) => h("p", { class: "muted" }, children);

/** @type {(...children: Child[]) => HTMLElement} */
export const empty = (...children) => h("p", { class: "empty" }, children);

/** @type {(title: Child, ...children: Child[]) => HTMLElement} */
export const panel = (title, ...children) => h("section", { class: "panel" }, title && h("h2", {}, title), children);

/** @type {(label: Child, ...children: Child[]) => HTMLDetailsElement} */
export const folded = (label, ...children) => h("details", {}, h("summary", {}, label), children);

/** @type {(text: string) => HTMLElement} */
export const verbatim = (text) => h("pre", { tabindex: 0 }, text);

/** @type {(label: string, value: Child, note?: Child) => HTMLElement} */
export function tile(label, value, note) {
  return h("div", { class: "tile" }, h("span", {}, label), h("strong", {}, value), note && h("small", {}, note));
}

/** @type {(fault: Fault) => HTMLElement} */
export const failure = ({ message, hint }) => h("p", { class: "notice bad", role: "alert" }, message, " ", hint);

/** @type {(text: string) => void} */
export function toast(text) {
  const note = notice("good", text);
  const all = document.getElementById("toasts");
  for (const same of [...(all?.children ?? [])].filter((it) => it.textContent === text)) same.remove();
  all?.append(note);
  setTimeout(() => note.remove(), 5000);
}

/** @type {(who: Who, month?: string) => HTMLElement} */
export function person(who, month) {
  const href = link("timesheet", { person: who.id, ...(month && { month }) });
  return h("a", { href, title: `${who.nome} · ${who.equipe} · ${who.id}` }, who.nome);
}

/** A heading that starts with # is of numbers. @type {(headings: string[], rows: Child[][]) => HTMLElement} */
export function table(headings, rows) {
  const kinds = headings.map((heading) => heading.startsWith("#") && "number");
  const head = headings.map((heading, place) =>
    h("th", { scope: "col", class: kinds[place] }, heading.replace(/^#/, "")),
  );
  const body = rows.map((row) =>
    h(
      "tr",
      {},
      row.map((cell, place) => h("td", { class: kinds[place], "data-heading": head[place].textContent }, cell)),
    ),
  );
  return h(
    "div",
    { class: "scroll", tabindex: 0 },
    h("table", {}, h("thead", {}, h("tr", {}, head)), h("tbody", {}, body)),
  );
}

/** A table that is too wide for a phone, where each row becomes a few lines. @type {typeof table} */
export const wideTable = (headings, rows) => h("div", { class: "wraps" }, table(headings, rows));

/** @type {(label: string, attributes?: Attributes) => HTMLButtonElement} */
export const primary = (label, attributes = {}) => h("button", { class: "primary", ...attributes }, label);

/** A button outside any form's flow, whose failure is told. @type {(label: string, work: () => unknown, attributes?: Attributes) => HTMLButtonElement} */
export function action(label, work, attributes = {}) {
  const onclick = async () => {
    if (button.ariaBusy) return;
    button.ariaBusy = "true";
    try {
      await work();
    } catch (error) {
      tell(failure(faultOf(error)));
    }
    button.ariaBusy = null;
  };
  const button = h("button", { type: "button", onclick, ...attributes }, label);
  return button;
}

/** @type {(screen: string, params: Fields, all: string[][], chosen: string) => HTMLElement} */
export function tabs(screen, params, all, chosen) {
  const tab = (/** @type {string[]} */ [name, label]) =>
    h(
      "li",
      {},
      h("a", { href: link(screen, { ...params, tab: name }), "aria-current": name === chosen && "step" }, label),
    );
  return h("ol", { class: "tabs" }, all.map(tab));
}

/** @type {(screen: string, params: Fields, hasMore: boolean) => Child} */
export function pages(screen, params, hasMore) {
  const page = Number(params.page ?? 1);
  /** @type {(to: number, label: string) => HTMLElement} */
  const turn = (to, label) => h("a", { class: "button", href: link(screen, { ...params, page: String(to) }) }, label);
  return h(
    "div",
    { class: "row" },
    page > 1 && turn(page - 1, t("page_previous")),
    hasMore && turn(page + 1, t("page_next")),
  );
}

/** A failure takes only its own part of the screen. @type {(work: Promise<Child>) => Promise<Child>} */
export const orFailure = (work) => work.catch((error) => failure(faultOf(error)));

/** @type {(label: string, ...children: Child[]) => HTMLDialogElement} */
export function dialog(label, ...children) {
  const element = h("dialog", { "aria-label": label }, children);
  element.addEventListener("close", () => element.remove());
  document.body.append(element);
  element.showModal();
  return element;
}

/** A dialog with a title, and a way out that a phone has too. @type {(title: string, ...children: Child[]) => HTMLDialogElement} */
export function popup(title, ...children) {
  const close = h("button", { class: "quiet end", onclick: () => shown.close() }, t("page_close"));
  const shown = dialog(title, panel(null, h("div", { class: "row top" }, h("h2", {}, title), close), children));
  return shown;
}

/** @type {(content: Child) => HTMLDialogElement} */
export const tell = (content) => popup("Ponto", content);
