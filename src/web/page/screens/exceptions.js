// Who needs attention, ranked.

import { read } from "../api.js";
import { monthOf, openDay } from "../day.js";
import { go, h } from "../dom.js";
import { duration, shortDate } from "../format.js";
import { anyOf, choice, dateField, filters, monthChoice, named } from "../forms.js";
import { action, badge, empty, orFailure, pages, panel, person, wideTable } from "../parts.js";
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

/** @type {(contents: Contents, params: Fields) => Promise<Child>} */
async function ranked(contents, params) {
  const { page, month: _, ...wanted } = params;
  const answer = await read("listar_ocorrencias", { ...wanted, pagina: Number(page ?? 1) });
  const rows = answer.ocorrencias.map(({ tipo, colaborador, dias, minutos, datas }) => [
    person(colaborador, monthOf(contents, datas.at(-1) ?? answer.data_fim)),
    badge(tipo),
    dias,
    minutos > 0 && duration(minutos),
    colaborador.equipe,
    h(
      "div",
      { class: "row" },
      datas
        .slice(0, DATES_SHOWN)
        .map((day) => action(shortDate(day), () => openDay(contents, colaborador.id, day), { class: "link" })),
      dias > DATES_SHOWN && "…",
    ),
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
    rows.length > 0 ? panel(null, wideTable(headings, rows)) : empty(t("page_nothing_needs_attention")),
    pages("exceptions", params, answer.truncated),
  ];
}

/** @type {(view: View) => Promise<Child>} */
export default async function exceptions({ contents, params: given }) {
  /** @type {(month: string) => Fields} */
  const datesOf = (month) => {
    const { data_inicio = "", data_fim = "" } = contents.periodos.find(({ mes }) => mes === month) ?? {};
    return { month, data_inicio, data_fim };
  };
  /** @type {Fields} */
  const params = { ...datesOf(given.month ?? contents.mes), ...given };
  const months = monthChoice(contents, params.month);
  months.addEventListener("change", (event) => {
    event.stopPropagation();
    go("exceptions", { ...params, ...datesOf(/** @type {HTMLSelectElement} */ (event.target).value), page: "1" });
  });
  return [
    filters(
      "exceptions",
      months,
      choice(t("page_kind"), "tipo", anyOf(KINDS), params.tipo),
      contents.equipes.length > 1 &&
        choice(t("page_team"), "equipe", [["", t("page_all_teams")], ...named(contents.equipes)], params.equipe),
      dateField(t("page_from"), "data_inicio", params.data_inicio),
      dateField(t("page_to"), "data_fim", params.data_fim),
    ),
    await orFailure(ranked(contents, params)),
  ];
}
