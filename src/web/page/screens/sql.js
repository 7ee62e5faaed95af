// One SELECT, behind the gate.

import { read } from "../api.js";
import { queryResult } from "../charts.js";
import { fill, h } from "../dom.js";
import { form } from "../forms.js";
import { drafted } from "../kept.js";
import { muted, panel, primary } from "../parts.js";
import { t } from "../words.js";

const EXAMPLE = `SELECT equipe, SUM(total_hora_extra_minutos) AS minutos
FROM rh_analytics.agregados_mensais
GROUP BY equipe
ORDER BY minutos DESC`;

export default async function sql() {
  const result = h("div", { "aria-live": "polite" });
  /** @type {(event: KeyboardEvent) => unknown} */
  const onkeydown = (event) => event.key === "Enter" && (event.ctrlKey || event.metaKey) && box.requestSubmit();
  const editor = drafted(
    "sql",
    h(
      "textarea",
      { name: "consulta_sql", class: "code", rows: 7, spellcheck: "false", required: true, onkeydown },
      EXAMPLE,
    ),
  );
  const box = form(
    async (fields) => {
      fill(result);
      fill(result, panel(null, queryResult(await read("analytics_rh", fields))));
    },
    h("label", { class: "whole" }, h("span", {}, t("page_one_googlesql_select")), editor),
    primary(t("page_run")),
    h("small", {}, "Ctrl + Enter"),
  );
  const columns = "equipe, mes, total_atraso_minutos, total_hora_extra_minutos, batidas_incompletas, colaboradores";
  return [panel(null, box, muted(t("page_columns"), " ", h("code", {}, columns))), result];
}
