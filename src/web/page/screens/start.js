// The first run: from an empty folder to the first punches.

import { look } from "../api.js";
import { go, h, link } from "../dom.js";
import { number } from "../format.js";
import { muted, notice, panel, row, tabs, toast } from "../parts.js";
import { companyForm, namedTables, rulesForm } from "../settings/sections.js";
import { uploader } from "../upload.js";
import { t, word } from "../words.js";
import { addPerson } from "./people.js";

/** @type {(view: { contents: Contents | null, params: Fields }) => Promise<Child>} */
export default async function start({ contents, params }) {
  const all = await look("settings");
  const steps = [
    ["company", word("section_company")],
    ["rules", t("page_rules")],
    ["schedules", word("section_schedules")],
    ["staff", t("page_people")],
    ["clock", t("page_the_clock")],
  ];
  const step = steps.find(([name]) => name === params.tab)?.[0] ?? (contents ? "clock" : "company");
  const next = { tab: steps[steps.findIndex(([name]) => name === step) + 1]?.[0] };
  const onward = () => {
    toast(t("page_done"));
    go("start", next);
  };
  const skip = row(h("a", { class: "button primary", href: link("start", next) }, t("page_go_on")));
  /** @type {Then} */
  const loaded = ({ crachas_desconhecidos }) => {
    toast(t("page_done"));
    go(crachas_desconhecidos?.length ? "loads" : "month", {});
  };
  /** @type {Record<string, () => Child>} */
  const forms = {
    company: () => [companyForm(all, onward), !contents && muted(t("page_try_synthetic"))],
    rules: () => rulesForm(all, onward, "clt"),
    schedules: () => [namedTables("schedules", all), skip],
    staff: () => [
      panel(t("page_staff_list"), muted(t("page_staff_list_advice")), uploader(["colaboradores"], onward)),
      contents && [
        notice("good", t("page_people_so_far", { count: number(contents.people) })),
        row(addPerson(contents)),
        skip,
      ],
    ],
    clock: () => panel(t("page_clock_file"), muted(t("page_clock_file_advice")), uploader(["batidas"], loaded)),
  };
  return [h("div", { class: "steps" }, tabs("start", {}, steps, step)), forms[step]()];
}
