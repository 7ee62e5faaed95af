// A correction: its change in words, and its day before and after.

import { h } from "../dom.js";
import { date, duration, monthName, shortDate } from "../format.js";
import { badge, notice, row, wideTable } from "../parts.js";
import { t, word } from "../words.js";

const FIGURES = [
  "trabalhado",
  "hora_extra",
  "hora_extra_feriado",
  "atraso",
  "devido",
  "noturno",
  "abonado",
  "intervalo_faltante",
  "descanso_faltante",
];

/** @type {(change: Change) => string} */
export function changeInWords({ campo, valor_proposto, desconsiderar, abono, dia_inteiro }) {
  if (dia_inteiro) return t("page_whole_day_is", { times: dia_inteiro.join(" ") });
  if (abono) return abono === "none" ? t("page_withdraw_the_excuses") : t("page_excuse_hours", { hours: abono });
  if (valor_proposto) return `${campo ? word(campo) : t("page_one_more_punch")}: ${valor_proposto}`;
  return t("page_disregard_punch", { punch: desconsiderar ?? word(campo ?? "") });
}

/** Those that `others` lacks are marked. @type {(day: Day, others?: string[]) => HTMLElement} */
export function punches({ batidas }, others = batidas) {
  return h(
    "span",
    { class: "punches" },
    batidas.map((time) => h(others.includes(time) ? "span" : "mark", {}, time)),
  );
}

/** @type {(day: Day) => HTMLElement} */
export function situation({ batida_incompleta, situacao, tipo_afastamento }) {
  return badge(batida_incompleta ? "incompleta" : (situacao === "afastado" && tipo_afastamento) || situacao);
}

/** @type {(effect: Correcting) => string[]} */
const changedFigures = ({ antes, depois }) =>
  FIGURES.filter((name) => antes[`${name}_minutos`] !== depois[`${name}_minutos`]);

/** @type {(effect: Correcting) => Child} */
export function beforeAndAfter(effect) {
  const { antes, depois, substitui, suspeita, mes_fechado } = effect;
  /** @type {(label: string, day: Day, other: Day) => HTMLElement} */
  const side = (label, day, other) =>
    h(
      "div",
      {},
      row(h("small", {}, label), situation(day)),
      punches(day, other.batidas),
      h(
        "dl",
        {},
        changedFigures(effect).map((name) => [h("dt", {}, word(name)), h("dd", {}, duration(day[`${name}_minutos`]))]),
      ),
    );
  return [
    suspeita && notice("bad", t("page_long_breaks")),
    substitui && notice("", t("page_replaces_punch", { time: substitui })),
    antes.conflito && notice("warn", t("page_day_has_conflict")),
    mes_fechado && notice("warn", t("page_waits_for_reopening", { month: monthName(mes_fechado) })),
    h("div", { class: "sides" }, side(t("page_before"), antes, depois), side(t("page_after"), depois, antes)),
  ];
}

/** @type {(effect: { motivo: string | null, justificativa: string | null }) => Child} */
export function reasons({ motivo, justificativa }) {
  return [
    [t("page_reason"), motivo],
    [t("page_step_reason"), justificativa !== motivo && justificativa],
  ].map(([label, text]) => text && h("p", {}, h("small", {}, `${label}: `), h("q", {}, text)));
}

/** @type {(acao: string) => boolean} */
const changesTheDay = (acao) => ["aprovacao", "solicitacao"].includes(acao);

/** @type {(effect: Correcting) => Layout} */
export function correction(effect) {
  /** @type {Fields} */
  const titles = {
    solicitacao: t("page_card_request_correction"),
    aprovacao: effect.ajuste_id == null ? t("page_correct_the_day") : t("page_card_approve_correction"),
    rejeicao: t("page_card_reject_correction"),
    andamento: t("page_card_withdraw_correction"),
  };
  const what = h("p", {}, h("b", {}, effect.colaborador.nome), ` · ${date(effect.data)} · ${changeInWords(effect)}`);
  return [titles[effect.acao], [what, changesTheDay(effect.acao) && beforeAndAfter(effect), reasons(effect)]];
}

/** @type {(effect: { acao: string, itens: Correcting[] }) => Layout} */
export function corrections({ acao, itens }) {
  const count = itens.length;
  /** @type {Fields} */
  const titles = {
    solicitacao: t("page_card_request_several", { count }),
    aprovacao: t("page_card_approve_several", { count }),
    rejeicao: t("page_card_reject_several", { count }),
    andamento: t("page_card_withdraw_several", { count }),
  };
  /** @type {(it: Correcting) => Child} */
  const moves = (it) => [
    changedFigures(it).map((name) =>
      h(
        "small",
        {},
        `${word(name)} ${duration(it.antes[`${name}_minutos`])} → ${duration(it.depois[`${name}_minutos`])}`,
      ),
    ),
    it.substitui && h("small", {}, t("page_replaces_punch", { time: it.substitui })),
    it.suspeita && badge("suspeita"),
    it.depois.batida_incompleta && badge("incompleta"),
  ];
  const rows = itens.map((it) => [
    h("div", { class: "stack" }, it.colaborador.nome, h("small", {}, shortDate(it.data))),
    h(
      "div",
      { class: "stack" },
      changeInWords(it),
      changesTheDay(acao) && h("small", {}, punches(it.depois, it.antes.batidas)),
    ),
    changesTheDay(acao) && h("div", { class: "stack" }, moves(it)),
  ]);
  const [first] = itens;
  return [
    titles[acao],
    [
      h("p", {}, t("page_all_or_none")),
      wideTable([t("page_person"), t("page_correction"), t("page_effect")], rows),
      reasons({ motivo: first.ajuste_id == null ? first.motivo : null, justificativa: first.justificativa }),
    ],
  ];
}
