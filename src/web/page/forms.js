// Forms, and the fields that several screens have.

import { faultOf, read } from "./api.js";
import { fill, go, h } from "./dom.js";
import { monthName } from "./format.js";
import { drafted } from "./kept.js";
import { failure } from "./parts.js";
import { t, word } from "./words.js";

/** @type {(label: string, control: Child, attributes?: Attributes) => HTMLElement} */
export const labelled = (label, control, attributes = {}) => h("label", attributes, h("span", {}, label), control);

/** @type {(label: string, name: string, attributes?: Attributes) => HTMLElement} */
export const field = (label, name, attributes = {}) => labelled(label, h("input", { name, ...attributes }));

/** @type {(label: string, name: string, value?: string | null, required?: boolean) => HTMLElement} */
export const dateField = (label, name, value, required = false) =>
  field(label, name, { type: "date", value, required });

/** @type {(label: string, name: string, value?: string) => HTMLElement} */
export const timeField = (label, name, value) => field(label, name, { type: "time", value, required: true });

/** With `draft`, what is typed outlives the screen. @type {(label: string, name: string, draft?: string) => HTMLElement} */
export function reasonField(label, name, draft) {
  const input = h("input", { name, required: true, maxlength: 500, autocomplete: "off" });
  return labelled(label, draft ? drafted(draft, input) : input, { class: "grows" });
}

/** @type {(label: Child, attributes: Attributes) => HTMLElement} */
export const tick = (label, attributes) =>
  h("label", { class: "tick" }, h("input", { type: "checkbox", ...attributes }), label);

/** An option with no text is one of the server's codes. @type {(attributes: Attributes, options: string[][], chosen?: string | null) => HTMLSelectElement} */
export function select(attributes, options, chosen) {
  return h(
    "select",
    attributes,
    options.map(([value, text]) => h("option", { value, selected: value === chosen }, text ?? word(value))),
  );
}

/** @type {(label: string, name: string, options: string[][], chosen?: string | null) => HTMLElement} */
export const choice = (label, name, options, chosen) => labelled(label, select({ name }, options, chosen));

/** @type {(names: string[]) => string[][]} */
export const codes = (names) => names.map((name) => [name]);

/** For users' own names, which are never translated. @type {(names: string[]) => string[][]} */
export const named = (names) => names.map((name) => [name, name]);

/** @type {(names: string[]) => string[][]} */
export const anyOf = (names) => [["", t("page_all")], ...codes(names)];

/** A choice between sets of fields, of which only the chosen one is in the form. @type {(label: string, name: string, kinds: [string, string, Child][], chosen?: string) => Child} */
export function either(label, name, kinds, chosen = kinds[0][0]) {
  const inputs = h("div", { class: "contents" });
  const show = () => fill(inputs, kinds.find(([value]) => value === list.value)?.[2]);
  const list = select(
    { name, onchange: show },
    kinds.map(([value, text]) => [value, text]),
    chosen,
  );
  show();
  return [labelled(label, list), inputs];
}

/** @type {(contents: Contents, chosen: string) => HTMLElement} */
export const monthChoice = ({ periodos }, chosen) =>
  choice(
    t("page_month"),
    "month",
    periodos.toReversed().map(({ mes }) => [mes, monthName(mes)]),
    chosen,
  );

/** Those that tell some of the caller's people from the others. @type {(contents: Contents, params: Fields) => Child} */
export const groupFields = ({ equipes, estabelecimentos }, { site, team, name }) => [
  estabelecimentos.length > 0 &&
    choice(word("estabelecimento"), "site", [["", t("page_all")], ...named(estabelecimentos)], site),
  equipes.length > 1 && choice(t("page_team"), "team", [["", t("page_all_teams")], ...named(equipes)], team),
  field(word("nome"), "name", { type: "search", value: name }),
];

let lists = 0;

/** It suggests names as they are typed. @type {(name: string, value?: string | null, isRequired?: boolean, label?: string) => Child} */
export function personField(name, value, isRequired = false, label = t("page_person")) {
  const list = h("datalist", { id: `people-${++lists}` });
  /** @type {(event: { target: HTMLInputElement }) => Promise<void>} */
  const oninput = async ({ target }) => {
    const consulta = target.value;
    const found = consulta.length > 1 ? await read("buscar_colaborador", { consulta }).catch(() => null) : null;
    const all = found?.colaboradores ?? [];
    /** Two people of one name are told apart by id. @type {(who: Who) => HTMLElement} */
    const option = ({ id, nome, equipe }) =>
      h(
        "option",
        { value: all.some((it) => it.nome === nome && it.id !== id) ? id : nome },
        `${nome} · ${equipe} · ${id}`,
      );
    if (consulta === target.value) fill(list, all.map(option));
  };
  const placeholder = t("page_person_placeholder");
  const element = field(label, name, {
    value,
    list: list.id,
    autocomplete: "off",
    placeholder,
    required: isRequired,
    oninput,
  });
  return [element, list];
}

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
      fault.scrollIntoView({ block: "nearest" });
    }
    element.ariaBusy = null;
  };
  const element = h("form", { onsubmit }, children, fault);
  return element;
}

/** Its fields go into the address, so that a view can be linked to. @type {(screen: string, ...children: Child[]) => HTMLElement} */
export function filters(screen, ...children) {
  const element = form((fields) => go(screen, fields), children, h("button", {}, t("page_show")));
  element.className = "filters";
  element.addEventListener("change", ({ target }) => target instanceof HTMLSelectElement && element.requestSubmit());
  return element;
}
