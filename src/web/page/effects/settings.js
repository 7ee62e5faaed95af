// A change to the settings: each key before and after, and the figures that it moves.

import { h } from "../dom.js";
import { date } from "../format.js";
import { wideTable } from "../parts.js";
import { t, word } from "../words.js";
import { moves } from "./loads.js";

/** Their values are Ponto's codes. Any other text is a user's own. */
const CODED = ["days", "day", "rules", "flexible", "hours"];

/** @type {(key: string, value: unknown) => string} */
export function settingInWords(key, value) {
  if (value == null) return "–";
  if (typeof value === "boolean") return value ? t("page_yes") : t("page_no");
  if (Array.isArray(value))
    return value.map((it) => settingInWords(key, it)).join(typeof value[0] === "object" ? "; " : ", ") || "–";
  if (typeof value === "object")
    return Object.entries(value)
      .map(([name, it]) => `${word(name)}: ${settingInWords(name, it)}`)
      .join(", ");
  const text = String(value);
  if (/^\d{4}-\d\d-\d\d$/.test(text)) return date(text);
  return CODED.includes(key) ? word(text) : text;
}

/** @type {(effect: Configuring) => Layout} */
export function settings(effect) {
  const rows = effect.configuracao.map(({ chave, antes, depois }) => {
    const [section, ...rest] = chave;
    const name = ["company", "roles"].includes(section) ? null : rest.shift();
    const key = rest.at(-1);
    const whole = depois == null ? t("page_setting_removed") : t("page_setting_new");
    return [
      h(
        "div",
        { class: "stack" },
        key ? word(key) : whole,
        h("small", {}, word(`section_${section}`), name && ` · ${name}`),
      ),
      ...[antes, depois].map((side) => key && h("div", { class: "prose narrow" }, settingInWords(key, side))),
    ];
  });
  return [
    t("page_card_settings"),
    [wideTable([t("page_setting"), t("page_before"), `${t("page_after")}`], rows), moves(effect)],
  ];
}
