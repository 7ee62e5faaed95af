// One person's payroll period, with their hour bank.

import { address, look } from "../api.js";
import { write } from "../cards.js";
import { marks, showDay } from "../day.js";
import { h, link } from "../dom.js";
import { punches } from "../effects/corrections.js";
import { date, duration, moment, monthName, number, span, weekday } from "../format.js";
import { filters, form, monthChoice, personField } from "../forms.js";
import { badge, empty, muted, notice, orFailure, panel, primary, row, table, tile, wideTable } from "../parts.js";
import { t, word } from "../words.js";
import { fileButton } from "./closing.js";

const FIGURES = ["trabalhado", "hora_extra", "atraso", "devido"];
const MOVEMENTS = ["saldo_inicial", "abertura", "credito", "debito", "vencido", "a_pagar", "saldo_final"];

/** @type {(bank: HourBank) => Child} */
function hourBank({ meses, vencimentos }) {
  const shown = MOVEMENTS.filter((name) => name.startsWith("saldo") || meses.some((it) => it[`${name}_minutos`] !== 0));
  return panel(
    word("banco_saldo"),
    wideTable(
      [t("page_month"), ...shown.map((name) => `#${word(name)}`)],
      meses.toReversed().map((it) => [monthName(it.mes), ...shown.map((name) => duration(it[`${name}_minutos`]))]),
    ),
    vencimentos.length > 0 &&
      h(
        "details",
        {},
        h(
          "summary",
          {},
          t("page_next_to_expire", { time: duration(vencimentos[0].minutos), date: date(vencimentos[0].data) }),
        ),
        table(
          [word("vencimento"), `#${t("page_duration")}`],
          vencimentos.map(({ data, minutos }) => [date(data), duration(minutos)]),
        ),
      ),
  );
}

/** @type {(contents: Contents, sheet: Sheet, month: string) => Child} */
function acknowledgement({ me }, { colaborador, fechado, ciente_em }, month) {
  if (ciente_em) return notice("good", t("page_acknowledged_at", { when: moment(ciente_em) }));
  return (
    fechado &&
    me?.id === colaborador.id &&
    panel(
      null,
      form(
        () => write("acknowledge", { month }),
        h("p", { class: "grows" }, t("page_acknowledge_advice")),
        primary(t("page_acknowledge")),
      ),
    )
  );
}

/** @type {(contents: Contents, person: string, month: string) => Promise<Child>} */
async function sheet(contents, person, month) {
  const answer = await look("sheet", { person, month });
  const { colaborador: who, dias, totais, ajustes, saldos } = answer;
  const rows = dias
    .filter((day) => day.empregado || day.batidas.length > 0)
    .map((day) => [
      h(
        "button",
        { class: "link", "data-key": day.data, onclick: () => showDay(contents, answer, day.data) },
        weekday(day.data),
      ),
      day.batidas.length > 0 && punches(day, day.batidas_originais),
      row(
        marks(
          day,
          ajustes.filter((it) => it.data === day.data),
        ),
      ),
      ...FIGURES.map((name) => day[`${name}_minutos`] > 0 && duration(day[`${name}_minutos`])),
    ]);
  const onDate = t("page_on_date", { date: date(saldos.data) });
  return [
    row(
      h(
        "div",
        { class: "grows" },
        row(h("h2", {}, who.nome), answer.fechado && badge("fechado")),
        h(
          "small",
          {},
          [span(answer.data_inicio, answer.data_fim), who.cargo, who.equipe, `${word("id")} ${who.id}`]
            .filter(Boolean)
            .join(" · "),
        ),
      ),
      contents.is_hr && h("a", { class: "button", href: link("people", { person: who.id }) }, t("page_record")),
      h(
        "a",
        { class: "button", href: address(`/api/months/${month}/html`, { person: who.id }), target: "_blank" },
        t("page_print"),
      ),
      fileButton("PDF", month, "pdf", { person: who.id }),
    ),
    acknowledgement(contents, answer, month),
    h(
      "div",
      { class: "tiles" },
      FIGURES.map((name) => tile(word(name), duration(totais[`${name}_minutos`]))),
      saldos.banco_de_horas && tile(word("banco_saldo"), duration(saldos.banco_de_horas.saldo_minutos), onDate),
      saldos.ferias &&
        tile(t("page_leave_available"), `${number(saldos.ferias.disponivel)} ${word(saldos.ferias.unidade)}`, onDate),
    ),
    rows.length > 0
      ? panel(
          null,
          muted(t("page_choose_a_day")),
          wideTable(
            [t("page_day"), t("page_punches"), t("page_status"), ...FIGURES.map((name) => `#${word(name)}`)],
            rows,
          ),
        )
      : empty(t("page_not_employed")),
    saldos.banco_de_horas && hourBank(saldos.banco_de_horas),
  ];
}

/** @type {(view: View) => Promise<Child>} */
export default async function timesheet({ contents, params }) {
  const [wanted, month] = [params.person ?? contents.me?.id, params.month ?? contents.mes];
  const unseen = contents.a_dar_ciencia.filter((its) => its !== month && wanted === contents.me?.id);
  return [
    filters(
      "timesheet",
      (contents.people > 1 || !contents.me) && personField("person", params.person),
      monthChoice(contents, month),
    ),
    unseen.length > 0 &&
      notice(
        "warn",
        t("page_months_to_acknowledge"),
        unseen.map((its) => [" ", h("a", { href: link("timesheet", { month: its }) }, monthName(its))]),
      ),
    wanted ? await orFailure(sheet(contents, wanted, month)) : empty(t("page_choose_a_person")),
  ];
}
