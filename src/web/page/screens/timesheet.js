// One person's month, and asking for a correction to a day of it.

import { address, read } from "../api.js";
import { changeInWords, propose, punches, situation } from "../cards.js";
import { fill, h } from "../dom.js";
import { date, daysOf, duration, monthName, months, number, weekday } from "../format.js";
import {
  badge,
  choice,
  dialog,
  empty,
  field,
  filters,
  form,
  muted,
  orFailure,
  panel,
  personField,
  primary,
  tile,
  wideTable,
} from "../parts.js";
import { t, word } from "../words.js";
import { firstCorrections } from "./approvals.js";

const FIGURES = ["trabalhado", "hora_extra", "atraso", "devido"];

/** @type {(who: Who, day: Day, pending: Change[]) => void} */
function openDay(who, day, pending) {
  const time = { type: "time", required: true };
  /** @type {Record<string, Child>} */
  const kinds = {
    add: [
      choice(t("page_punch"), "campo", [
        ["entrada"],
        ["saida_almoco"],
        ["volta_almoco"],
        ["saida"],
        ["", t("page_one_more")],
      ]),
      field(t("page_time_of_day"), "valor_proposto", time),
    ],
    disregard: choice(
      t("page_punch"),
      "desconsiderar",
      day.batidas.map((punch) => [punch]),
    ),
    excuse: [field(t("page_from"), "from", time), field(t("page_to"), "to", time)],
  };
  const inputs = h("div", { class: "contents" }, kinds.add);
  const kind = choice(t("page_correction"), "", [
    ["add", t("page_set_a_punch")],
    ["disregard", t("page_disregard_a_punch")],
    ["excuse", t("page_excuse_some_hours")],
  ]);
  kind.addEventListener("change", ({ target }) => fill(inputs, kinds[/** @type {HTMLSelectElement} */ (target).value]));
  const request = form(
    ({ from, to, ...fields }) =>
      propose("/api/tools/solicitar_ajuste", {
        ...fields,
        abono: from && `${from}-${to}`,
        nome_colaborador: who.id,
        data: day.data,
      }),
    kind,
    inputs,
    h("div", { class: "whole" }, field(t("page_reason"), "motivo", { required: true, maxlength: 500 })),
    h("button", { type: "button", onclick: () => shown.close() }, t("page_close")),
    primary(t("page_request_a_correction")),
  );
  const shown = dialog(
    date(day.data),
    panel(
      `${who.nome} · ${date(day.data)}`,
      h("div", { class: "row" }, punches(day, day.batidas_originais), situation(day)),
      day.ajustes.length > 0 && muted(t("page_as_imported", { punches: day.batidas_originais.join(" ") || "–" })),
      h(
        "ul",
        { class: "muted" },
        day.explicacao.map((line) => h("li", {}, line)),
      ),
      pending.map((change) => h("p", { class: "row" }, badge("pendente"), changeInWords(change))),
      request,
    ),
  );
}

/** @type {(wanted: string, month: string) => Promise<Child>} */
async function sheet(wanted, month) {
  const person = { nome_colaborador: wanted };
  const [{ colaborador, dias, totais }, { banco_de_horas, ferias }, queue] = await Promise.all([
    read("consultar_batidas", { ...person, ...daysOf(month) }),
    read("consultar_saldos", person),
    firstCorrections(Number.POSITIVE_INFINITY),
  ]);
  /** @type {(day: Day) => Change[]} */
  const pendingOn = ({ data }) =>
    queue.ajustes.filter((it) => it.colaborador.id === colaborador.id && it.data === data);
  const rows = dias.map((day) => [
    h("button", { class: "link", onclick: () => openDay(colaborador, day, pendingOn(day)) }, weekday(day.data)),
    punches(day, day.batidas_originais),
    [
      (day.situacao !== "trabalhado" || day.batida_incompleta) && situation(day),
      day.conflito && badge("conflito"),
      pendingOn(day).length > 0 && badge(t("page_correction_pending")),
    ],
    ...FIGURES.map((name) => day[`${name}_minutos`] > 0 && duration(day[`${name}_minutos`])),
  ]);
  const printable = address("/api/timesheet", { person: colaborador.id, month });
  return [
    h(
      "div",
      { class: "row" },
      h("h2", {}, colaborador.nome),
      h("small", {}, [colaborador.cargo, colaborador.equipe, `id ${colaborador.id}`].filter(Boolean).join(" · ")),
      dias.some((day) => day.fechado) && badge("fechado"),
      h("a", { class: "button end", href: printable, target: "_blank" }, t("page_print")),
    ),
    h(
      "div",
      { class: "tiles" },
      FIGURES.map((name) => tile(word(name), duration(totais[`${name}_minutos`]))),
      banco_de_horas && tile(t("page_hour_bank_today"), duration(banco_de_horas.saldo_minutos)),
      ferias && tile(t("page_leave_available"), `${number(ferias.disponivel)} ${word(ferias.unidade)}`),
    ),
    panel(
      null,
      muted(t("page_choose_a_day")),
      wideTable([t("page_day"), t("page_punches"), t("page_status"), ...FIGURES.map((name) => `#${word(name)}`)], rows),
    ),
  ];
}

/** @type {(view: View) => Promise<Child>} */
export default async function timesheet({ contents, params }) {
  const [all, wanted] = [months(contents), params.person ?? contents.me?.id];
  const month = params.month ?? all[0];
  return [
    filters(
      "timesheet",
      contents.people > 1 && personField("person", params.person),
      choice(
        t("page_month"),
        "month",
        all.map((its) => [its, monthName(its)]),
        month,
      ),
    ),
    wanted ? await orFailure(sheet(wanted, month)) : empty(t("page_choose_a_person")),
  ];
}
