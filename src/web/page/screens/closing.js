// Beside the month's grid: what stands between now and closing, the close, and the files for payroll.

import { address, download } from "../api.js";
import { write } from "../cards.js";
import { h, link } from "../dom.js";
import { number } from "../format.js";
import { form, reasonField } from "../forms.js";
import { action, badge, folded, muted, notice, panel, primary, row, tell } from "../parts.js";
import { t, word } from "../words.js";

/** @type {(label: string, count: number, href: string) => Child} */
const item = (label, count, href) => count > 0 && h("li", {}, h("a", { href }, label, h("b", {}, number(count))));

/** @type {(contents: Contents, params: Fields, answer: Grid) => Child} */
export function closing(
  { is_hr },
  params,
  { pendencias, crachas_desconhecidos, impedimento, colaboradores, fechados, cientes, ...waiting },
) {
  const { month, site, team, name } = params;
  const isClosed = fechados > 0 && fechados === colaboradores;
  const showing = (/** @type {string} */ kind) => link("month", { ...params, showing: kind });
  const items = [
    item(t("page_pending_corrections"), waiting.ajustes_pendentes, link("approvals")),
    item(t("page_pending_leave"), waiting.solicitacoes_pendentes, link("approvals")),
    item(t("page_unknown_badges"), crachas_desconhecidos, link("loads")),
    ...Object.entries(pendencias)
      .filter(([kind]) => !isClosed || kind === "retido")
      .map(([kind, count]) => item(word(kind), count, showing(kind))),
    item(t("page_not_acknowledged"), fechados - cientes, showing("unacknowledged")),
  ].filter(Boolean);
  // A month is closed for a site or for all, never for a team.
  const steps = is_hr &&
    !team &&
    !name && [
      !isClosed &&
        colaboradores > 0 &&
        (impedimento
          ? muted(impedimento)
          : form(
              () => write("close", { month, site }),
              primary(site ? t("page_close_for_site", { site }) : t("page_close_the_month"), {
                class: "primary whole",
              }),
            )),
      fechados > 0 &&
        folded(
          t("page_reopen"),
          form(
            ({ reason }) => write("reopen", { month, site, reason }),
            reasonField(t("page_reason"), "reason"),
            h("button", {}, t("page_reopen")),
          ),
        ),
    ];
  return panel(
    null,
    row(
      h("h2", {}, t("page_closing")),
      isClosed ? badge("fechado") : badge("aberto", fechados > 0 ? t("page_closed_in_part") : word("aberto")),
    ),
    items.length > 0 ? h("ul", { class: "checklist" }, items) : notice("good", t("page_nothing_needs_attention")),
    fechados > 0 && muted(t("page_acknowledged_count", { count: cientes, all: fechados })),
    steps,
  );
}

/** @type {(label: string, month: string, kind: string, params: Fields) => HTMLElement} */
export function fileButton(label, month, kind, params) {
  return action(label, async () => {
    const remarks = await download(`/api/months/${month}/${kind}`, params);
    if (remarks) tell([h("p", {}, t("page_saved_with_remarks")), notice("warn", remarks)]);
  });
}

/** @type {(contents: Contents, params: Fields, answer: Grid) => Child} */
export function payrollFiles({ layouts }, { month, site }, { fechados, colaboradores }) {
  /** @type {Fields} */
  const params = site ? { site } : {};
  return panel(
    t("page_for_payroll"),
    fechados < colaboradores && h("small", {}, t("page_files_may_change")),
    h(
      "div",
      { class: "files" },
      fileButton(t("page_workbook"), month, "xlsx", params),
      fileButton("CSV", month, "csv", params),
      layouts.map((layout) => fileButton(t("page_events_for", { layout }), month, "events", { ...params, layout })),
      fileButton("AEJ", month, "aej", params),
      fileButton(t("page_timesheets_pdf"), month, "pdf", params),
      h(
        "a",
        { class: "button", href: address(`/api/months/${month}/html`, params), target: "_blank" },
        t("page_print_timesheets"),
      ),
    ),
  );
}
