// Fields for the values that settings take. Each is made from a label and a value, and gives back what it then holds, or null.

import { write } from "../cards.js";
import { fill, h } from "../dom.js";
import { form, labelled, select, tick } from "../forms.js";
import { action, folded, primary } from "../parts.js";
import { t, word } from "../words.js";

/** @type {(attributes?: Attributes, parse?: (text: string) => unknown) => Control} */
export const text =
  (attributes = {}, parse = String) =>
  (label, value) => {
    const input = h("input", { ...attributes, value: value === false ? "-" : String(value ?? "") });
    return { element: labelled(label, input), read: () => (input.value.trim() ? parse(input.value.trim()) : null) };
  };

/** `usual` is what holds if it is left empty. @type {(usual?: number | string) => Control} */
export const amount = (usual) => text({ type: "number", step: "any", min: 0, placeholder: usual }, Number);

export const day = text({ type: "date" });
export const time = text({ type: "time" });

/** @type {(options: [unknown, string][]) => Control} */
export const oneOf =
  (options) =>
  (label, value = null) => {
    const all =
      options.some(([its]) => its === value) || value == null ? options : [...options, [value, String(value)]];
    const list = select(
      {},
      all.map(([its, name]) => [JSON.stringify(its), String(name)]),
      JSON.stringify(value),
    );
    return { element: labelled(label, list), read: () => JSON.parse(list.value) };
  };

/** @type {(names: string[], nameOf?: (name: string) => string) => Control} */
export const among = (names, nameOf = String) =>
  oneOf([[null, "–"], ...names.map((name) => /** @type {[string, string]} */ ([name, nameOf(name)]))]);

/** @type {(usual?: boolean) => Control} */
export function yesOrNo(usual) {
  const answer = usual == null ? "" : ` (${(usual ? t("page_yes") : t("page_no")).toLowerCase()})`;
  return oneOf([
    [null, t("page_usual") + answer],
    [true, t("page_yes")],
    [false, t("page_no")],
  ]);
}

/** @type {(label: string, ...children: Child[]) => HTMLElement} */
const fieldset = (label, ...children) =>
  h("fieldset", {}, label && h("legend", {}, label), h("div", { class: "fields" }, children));

/** @type {(names: string[], usual: string[]) => Control} */
export const someOf = (names, usual) => (label, value) => {
  const boxes = names.map((name) =>
    tick(word(name), { checked: (Array.isArray(value) ? value : usual).includes(name) }),
  );
  return {
    element: fieldset(label, boxes),
    read: () => names.filter((_, place) => boxes[place].querySelector(":checked")),
  };
};

/** Two times, or four with a break. @type {Control} */
export function times(label, value) {
  const given = Array.isArray(value) ? value.map((it) => it.padStart(5, "0")) : [];
  const values = given.length === 2 ? [given[0], null, null, given[1]] : given;
  const parts = ["entrada", "saida_almoco", "volta_almoco", "saida"].map((slot, place) =>
    time(word(slot), values[place]),
  );
  return {
    element: fieldset(
      label,
      parts.map((part) => part.element),
    ),
    read: () => filled(parts),
  };
}

/** @type {(parts: Made[]) => unknown[] | null} */
function filled(parts) {
  const values = parts.map((part) => part.read()).filter((value) => value != null);
  return values.length > 0 ? values : null;
}

/** @type {(control: Control, itemLabel?: string) => Control} */
export const listOf =
  (control, itemLabel = "") =>
  (label, values) => {
    /** @type {Set<Made>} */
    const parts = new Set();
    const items = h("div", { class: "contents" });
    /** @type {(value: unknown) => HTMLElement} */
    const add = (value) => {
      const part = control(itemLabel, value);
      const remove = () => {
        parts.delete(part);
        item.remove();
        more.focus();
      };
      const item = h(
        "div",
        { class: "item" },
        part.element,
        action("×", remove, { class: "quiet", "aria-label": t("page_remove") }),
      );
      parts.add(part);
      return item;
    };
    const more = action(t("page_add"), () => items.appendChild(add(null)).querySelector("input")?.focus(), {
      "aria-label": `${t("page_add")}: ${label}`,
    });
    fill(items, Array.isArray(values) && values.map(add));
    return { element: fieldset(label, items, more), read: () => filled([...parts]) };
  };

/** A key that nobody has touched stays as it was written. @type {(controls: Controls, values: Table) => Record<string, Made>} */
function make(controls, values) {
  const made = Object.entries(controls).map(([key, control]) => {
    const { element, read } = control(labelOf(key), values[key]);
    const first = JSON.stringify(read());
    return [key, { element, read: () => (JSON.stringify(read()) === first ? (values[key] ?? null) : read()) }];
  });
  return Object.fromEntries(made);
}

/** An overtime event's name has its rate. @type {(key: string) => string} */
function labelOf(key) {
  const [, event, rate] = key.match(/^(hora_extra\w*)_(\d+)$/) ?? [];
  return rate ? `${word(event)} ${rate}%` : word(key);
}

/** @type {(controls: Controls) => Control} */
export const tableOf = (controls) => (label, value) => {
  const values = /** @type {Table} */ (value ?? {});
  const parts = Object.entries(make(controls, values));
  const read = () => {
    const all = Object.entries({ ...values, ...Object.fromEntries(parts.map(([key, part]) => [key, part.read()])) });
    const given = all.filter(([, its]) => its != null);
    return given.length > 0 ? Object.fromEntries(given) : null;
  };
  return {
    element: fieldset(
      label,
      parts.map(([, part]) => part.element),
    ),
    read,
  };
};

/**
 * The form of one table of settings. If its path ends in null, it is a new one, and is asked for a name. `chosen` has the keys
 * that were decided outside it.
 * @type {(path: (string | null)[], values: Table, usual: Controls, rare?: Controls, then?: Then, chosen?: Table) => HTMLFormElement}
 */
export function settingsForm(path, values, usual, rare = {}, then = undefined, chosen = {}) {
  const [shown, hidden] = [make(usual, values), make(rare, values)];
  const elements = (/** @type {Record<string, Made>} */ parts) => Object.values(parts).map((part) => part.element);
  /** @type {(fields: Fields) => unknown} */
  const submit = ({ name }) => {
    const table = path.map((part) => part ?? name.trim());
    const read = Object.entries({ ...shown, ...hidden }).map(([key, part]) => ({ key, value: part.read() }));
    read.unshift(...Object.entries(chosen).map(([key, value]) => ({ key, value })));
    const isUntouched = !name && read.every(({ key, value }) => value === (values[key] ?? null));
    if (isUntouched && then) return then({});
    const edits = read
      .filter(({ key, value }) => value != null || key in values)
      .map(({ key, value }) => ({ path: [...table, key], value }));
    return write("configure", { edits: name ? [{ path: table, value: {} }, ...edits] : edits }, then);
  };
  const element = form(
    submit,
    path.includes(null) &&
      labelled(t("page_short_name"), h("input", { name: "name", required: true, maxlength: 40, autofocus: true })),
    elements(shown),
    Object.keys(rare).length > 0 &&
      h("div", { class: "whole" }, folded(t("page_more_options"), h("div", { class: "fields" }, elements(hidden)))),
    h("div", { class: "whole" }, primary(then ? t("page_save_and_go_on") : t("page_save"))),
  );
  element.className = "settings";
  return element;
}
