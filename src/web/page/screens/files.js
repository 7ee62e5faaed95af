// HR's round: files in, the month closed, payroll's workbook out.

import { address } from "../api.js";
import { propose } from "../cards.js";
import { h } from "../dom.js";
import { monthName, months } from "../format.js";
import { badge, field, form, muted, panel, primary } from "../parts.js";
import { t } from "../words.js";

export function uploader() {
  return panel(
    t("page_load_files"),
    muted(t("page_files_advice")),
    form(
      (_, files) => propose("/api/uploads/data", files),
      field(t("page_files"), "file", { type: "file", multiple: true, required: true }),
      primary(t("page_preview")),
    ),
  );
}

/** @type {(month: string, isClosed: boolean) => HTMLElement} */
function monthItem(month, isClosed) {
  return h(
    "article",
    { class: "panel", "aria-label": month },
    h("div", { class: "row" }, h("h3", {}, monthName(month)), badge(isClosed ? "fechado" : "aberto")),
    h(
      "div",
      { class: "row" },
      h("a", { href: address(`/api/months/${month}`) }, t("page_payroll_workbook")),
      h("a", { href: address("/api/timesheet", { month }), target: "_blank" }, t("page_all_timesheets")),
    ),
    form(
      (fields) => propose(`/api/months/${month}`, fields),
      isClosed && field(t("page_reason"), "reason", { required: true, maxlength: 500 }),
      h("button", {}, isClosed ? t("page_reopen") : t("page_close_the_month")),
    ),
  );
}

/** @type {(view: View) => Promise<Child>} */
export default async function files({ contents }) {
  return [
    contents.is_synthetic ? h("p", { class: "notice" }, t("page_synthetic_takes_no_files")) : uploader(),
    h("h2", {}, t("page_months")),
    h(
      "div",
      { class: "items" },
      months(contents).map((month) => monthItem(month, contents.closed.includes(month))),
    ),
  ];
}
