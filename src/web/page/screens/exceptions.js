// Who needs attention, ranked.

import { read } from "../api.js";
import { h } from "../dom.js";
import { duration, shortDate } from "../format.js";
import { anyOf, badge, choice, empty, field, filters, pages, panel, person, wideTable } from "../parts.js";
import { t } from "../words.js";

const KINDS = [
  "falta",
  "falta_na_semana",
  "incompleta",
  "suspeita",
  "trabalho_no_afastamento",
  "atraso",
  "acima_do_limite",
  "descanso_faltante",
  "descanso_semanal",
  "intervalo_faltante",
  "limite_semanal",
  "ferias_a_vencer",
  "conflito",
  "retido",
  "devido",
  "sem_dados",
];
const DATES_SHOWN = 6;

/** @type {(view: View) => Promise<Child>} */
export default async function exceptions({ contents, params }) {
  const { page, ...wanted } = params;
  const answer = await read("listar_ocorrencias", { ...wanted, pagina: Number(page ?? 1) });
  const rows = answer.ocorrencias.map(({ tipo, colaborador, dias, minutos, datas }) => [
    person(colaborador, datas[0]?.slice(0, 7)),
    badge(tipo),
    dias,
    minutos > 0 && duration(minutos),
    colaborador.equipe,
    h("small", {}, datas.slice(0, DATES_SHOWN).map(shortDate).join(", "), dias > DATES_SHOWN && "…"),
  ]);
  const headings = [
    t("page_person"),
    t("page_kind"),
    `#${t("page_days")}`,
    `#${t("page_duration")}`,
    t("page_team"),
    t("page_dates"),
  ];
  return [
    filters(
      "exceptions",
      choice(t("page_kind"), "tipo", anyOf(KINDS), params.tipo),
      contents.teams &&
        choice(
          t("page_team"),
          "equipe",
          [["", t("page_all_teams")], ...contents.teams.map((name) => [name, name])],
          params.equipe,
        ),
      field(t("page_from"), "data_inicio", { type: "date", value: answer.data_inicio }),
      field(t("page_to"), "data_fim", { type: "date", value: answer.data_fim }),
    ),
    rows.length > 0 ? panel(null, wideTable(headings, rows)) : empty(t("page_nothing_needs_attention")),
    pages("exceptions", params, answer.truncated),
  ];
}
