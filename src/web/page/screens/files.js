// HR's round: files in, the month closed, payroll's workbook out.

import { propose } from "../cards.js";
import { h } from "../dom.js";
import { monthName, months } from "../format.js";
import { badge, field, form, muted, panel, primary } from "../parts.js";
import { t } from "../words.js";

export function uploader() {
  return panel(
    t("Load files", "Carregar arquivos"),
    muted(
      t(
        "A staff spreadsheet (id, nome, equipe), and your clocks' exports: AFD, ZKTeco, CSV or xlsx. You see what would change first.",
        "A planilha de colaboradores (id, nome, equipe) e os arquivos dos relógios: AFD, ZKTeco, CSV ou xlsx. Antes, você vê o que mudaria.",
      ),
    ),
    form(
      (_, files) => propose("/api/uploads/data", files),
      field(t("Files", "Arquivos"), "file", { type: "file", multiple: true, required: true }),
      primary(t("Preview", "Ver prévia")),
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
      h("a", { href: `/api/months/${month}` }, t("Payroll's workbook", "Planilha da folha")),
      h(
        "a",
        { href: `/api/timesheet?month=${month}`, target: "_blank" },
        t("Everyone's timesheets", "Espelhos de todos"),
      ),
    ),
    form(
      (fields) => propose(`/api/months/${month}`, fields),
      isClosed && field(t("Reason", "Motivo"), "reason", { required: true, maxlength: 500 }),
      h("button", {}, isClosed ? t("Reopen", "Reabrir") : t("Close the month", "Fechar o mês")),
    ),
  );
}

/** @type {(view: View) => Promise<Child>} */
export default async function files({ contents }) {
  return [
    contents.is_synthetic
      ? h(
          "p",
          { class: "notice" },
          t(
            "This company is synthetic, and real files never mix with it. For your own, start Ponto with another --data folder.",
            "Esta empresa é fictícia, e arquivos reais nunca se misturam a ela. Para os seus, inicie o Ponto com outra pasta em --data.",
          ),
        )
      : uploader(),
    h("h2", {}, t("Months", "Meses")),
    h(
      "div",
      { class: "items" },
      months(contents).map((month) => monthItem(month, contents.closed.includes(month))),
    ),
  ];
}
