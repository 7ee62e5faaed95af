// The pieces that screens are made of.

import { faultOf, read } from "./api.js";
import { fill, go, h, link } from "./dom.js";
import { t, word } from "./words.js";

/** @type {Record<string, string[]>} */
const TONES = {
  good: ["aprovado", "aprovacao", "reservado", "resolvido", "fechado", "pass"],
  bad: ["falta", "conflito", "rejeitado", "rejeicao", "fail"],
  warn: ["incompleta", "atraso", "acima_do_limite", "descanso_faltante", "intervalo_faltante", "pendente", "review"],
};

/** @type {(name: string) => HTMLElement} */
export function badge(name) {
  return h(
    "span",
    { class: `badge ${Object.keys(TONES).find((tone) => TONES[tone].includes(name)) ?? ""}` },
    word(name),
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

/** @type {(text: string, isBad?: boolean) => void} */
export function toast(text, isBad = false) {
  const note = h("p", { class: `notice ${isBad ? "bad" : "good"}` }, text);
  document.getElementById("toasts")?.append(note);
  setTimeout(() => note.remove(), isBad ? 10_000 : 5000);
}

/** @type {(who: Who, month?: string) => HTMLElement} */
export function person(who, month) {
  return h("a", { href: link("timesheet", { person: who.id, ...(month && { month }) }) }, who.nome);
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

/** @type {(label: string, name: string, attributes?: Parameters<typeof h>[1]) => HTMLElement} */
export const field = (label, name, attributes = {}) =>
  h("label", {}, h("span", {}, label), h("input", { name, ...attributes }));

/** @type {(label: string, name: string, options: string[][], chosen?: string) => HTMLElement} */
export function choice(label, name, options, chosen) {
  const all = options.map(([value, text]) => h("option", { value, selected: value === chosen }, text ?? word(value)));
  return h("label", {}, h("span", {}, label), h("select", { name }, all));
}

/** @type {(names: string[]) => string[][]} */
export const anyOf = (names) => [["", t("page_all")], ...names.map((name) => [name])];

/** It suggests names as they are typed. @type {(name: string, value?: string, isRequired?: boolean) => HTMLElement} */
export function personField(name, value, isRequired = false) {
  const list = h("datalist", { id: `people-${name}` });
  /** @type {(event: { target: HTMLInputElement }) => Promise<void>} */
  const oninput = async ({ target }) => {
    const consulta = target.value;
    const found = consulta.length > 1 ? await read("buscar_colaborador", { consulta }).catch(() => null) : null;
    if (consulta === target.value)
      fill(
        list,
        found?.colaboradores.map((who) => h("option", { value: who.nome }, who.equipe)),
      );
  };
  const placeholder = t("page_person_placeholder");
  const attributes = { value, list: list.id, autocomplete: "off", placeholder, required: isRequired, oninput };
  const label = field(t("page_person"), name, attributes);
  label.append(list);
  return label;
}

/** @type {(label: string, attributes?: Parameters<typeof h>[1]) => HTMLButtonElement} */
export const primary = (label, attributes = {}) => h("button", { class: "primary", ...attributes }, label);

/**
 * `submit` is given the fields that are filled in, with the button that was pressed. Its failure is shown in the form.
 * @type {(submit: (fields: Fields, data: FormData) => unknown, ...children: Child[]) => HTMLFormElement}
 */
export function form(submit, ...children) {
  const fault = h("div", { class: "whole" });
  /** @type {(event: SubmitEvent) => Promise<void>} */
  const onsubmit = async (event) => {
    event.preventDefault();
    if (element.ariaBusy) return;
    const data = new FormData(element, event.submitter);
    const fields = [...data].flatMap(([name, value]) =>
      typeof value === "string" && value.trim() ? [[name, value]] : [],
    );
    fill(fault);
    element.ariaBusy = "true";
    try {
      await submit(Object.fromEntries(fields), data);
    } catch (error) {
      fill(fault, failure(faultOf(error)));
    }
    element.ariaBusy = null;
  };
  const element = h("form", { onsubmit }, children, fault);
  return element;
}

/** Its fields go into the address, so that a view can be linked to. @type {(screen: string, ...children: Child[]) => HTMLElement} */
export function filters(screen, ...children) {
  return form((fields) => go(screen, fields), children, h("button", {}, t("page_show")));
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
