// The company's settings. Each change is previewed, confirmed, audited, and written to ponto.toml.

import { look } from "../api.js";
import { tabs } from "../parts.js";
import { companyForm, holidaysForm, namedTables, rolesForm, rulesForm } from "../settings/sections.js";
import { t, word } from "../words.js";

/** @type {(view: View) => Promise<Child>} */
export default async function settings({ params }) {
  const all = await look("settings");
  /** @type {(section: Section) => [string, string, () => Child]} */
  const listed = (section) => [section, word(`section_${section}`), () => namedTables(section, all)];
  /** @type {[string, string, () => Child][]} */
  const parts = [
    listed("schedules"),
    ["holidays", t("page_holidays"), () => holidaysForm(all)],
    ["rules", t("page_rules"), () => rulesForm(all)],
    listed("agreements"),
    listed("sites"),
    ["company", word("section_company"), () => companyForm(all)],
    listed("layouts"),
    ["roles", word("section_roles"), () => rolesForm(all)],
  ];
  const [chosen, , draw] = parts.find(([name]) => name === params.tab) ?? parts[0];
  return [
    tabs(
      "settings",
      {},
      parts.map(([name, label]) => [name, label]),
      chosen,
    ),
    draw(),
  ];
}
