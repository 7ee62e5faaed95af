// One person's day: how it was worked out, what was asked about it, and the form that mends it.

import { look } from "./api.js";
import { call } from "./cards.js";
import { story } from "./corrections.js";
import { h } from "./dom.js";
import { changeInWords, punches, situation } from "./effects/corrections.js";
import { date, duration } from "./format.js";
import { choice, codes, either, field, form, named, reasonField, timeField } from "./forms.js";
import { leaveForm } from "./leave.js";
import { badge, bullets, folded, muted, notice, popup, primary, row } from "./parts.js";
import { t, word } from "./words.js";

const SLOTS = ["entrada", "saida_almoco", "volta_almoco", "saida"];

/** @type {(day: SheetDay) => string[]} */
const scheduledSlots = ({ previsto }) =>
  previsto.length === 2 ? ["entrada", "saida"] : SLOTS.slice(0, previsto.length);

/** @type {(day: SheetDay) => string[]} */
function gaps(day) {
  const wanted = day.previsto.length > 0 ? scheduledSlots(day) : ["entrada", "saida"];
  return day.batida_incompleta ? wanted.filter((slot) => !day.campos.includes(slot)) : [];
}

/** All that sets a day apart, but for its figures. @type {(day: SheetDay, corrections: Told[]) => Child} */
export function marks(day, corrections) {
  const statuses = new Set(corrections.map(({ status }) => status));
  return [
    (day.situacao !== "trabalhado" || day.batida_incompleta) && day.empregado && situation(day),
    day.situacao === "trabalhado" && day.tipo_afastamento && badge(day.tipo_afastamento),
    day.meio_periodo.map((half) => badge("", `${word("ferias")}: ${word(half)}`)),
    day.abonado_minutos > 0 && badge("", `${word("abonado")} ${duration(day.abonado_minutos)}`),
    day.situacao === "trabalhado" && day.feriado && badge("feriado"),
    day.hora_extra_feriado_minutos > 0 && !day.feriado && badge("", t("page_rest_day_worked")),
    day.conflito && badge("conflito"),
    day.retido && badge("retido"),
    statuses.has("pendente") && badge("pendente", t("page_correction_pending")),
    statuses.has("aprovado") && badge("aprovado", t("page_corrected")),
    statuses.has("rejeitado") && badge("rejeitado", t("page_correction_rejected")),
  ];
}

/** Each punch under the time at which it was due. @type {(day: SheetDay) => Child} */
function slots(day) {
  const [due, missing] = [scheduledSlots(day), gaps(day)];
  const shown = SLOTS.filter((slot) => [...due, ...missing, ...day.campos].includes(slot));
  if (day.batidas.length > 4 || day.campos.includes(null)) return punches(day, day.batidas_originais);
  /** @type {(slot: string) => HTMLElement} */
  const box = (slot) => {
    const batidas = day.batidas.filter((_, place) => day.campos[place] === slot);
    const time = day.previsto[due.indexOf(slot)];
    return h(
      "div",
      { class: missing.includes(slot) && "gap" },
      h("small", {}, word(slot)),
      h(
        "b",
        {},
        missing.includes(slot)
          ? t("page_missing")
          : batidas.length > 0
            ? punches({ ...day, batidas }, day.batidas_originais)
            : "–",
      ),
      time && h("small", {}, t("page_due_at", { time })),
    );
  };
  return shown.length > 0 && h("div", { class: "slots" }, shown.map(box));
}

/** @type {(who: Who, day: SheetDay, isDirect: boolean) => HTMLElement} */
function correctionForm(who, day, isDirect) {
  const hasPunches = day.batidas.length > 0;
  const wholeDay = (day.previsto.length > 0 ? scheduledSlots(day) : SLOTS).map((slot, place) =>
    field(word(slot), "times", { type: "time", value: day.previsto[place], required: !slot.endsWith("almoco") }),
  );
  const one = [
    choice(t("page_punch"), "campo", [...codes(SLOTS), ["", t("page_one_more")]], gaps(day)[0]),
    field(t("page_time_of_day"), "valor_proposto", { type: "time", required: true, autofocus: day.batida_incompleta }),
  ];
  /** @type {([string, string, Child] | false)[]} */
  const kinds = [
    !hasPunches && ["fill", t("page_fill_the_day"), h("div", { class: "whole fields" }, wholeDay)],
    ["add", t("page_set_a_punch"), one],
    hasPunches && [
      "disregard",
      t("page_disregard_a_punch"),
      choice(t("page_punch"), "desconsiderar", named(day.batidas)),
    ],
    day.previsto.length > 0 && [
      "excuse",
      t("page_excuse_some_hours"),
      [timeField(t("page_from"), "from", day.previsto[0]), timeField(t("page_to"), "to", day.previsto.at(-1))],
    ],
    day.abonado_minutos > 0 &&
      day.ajustes.length > 0 && [
        "unexcuse",
        t("page_withdraw_the_excuses"),
        h("input", { type: "hidden", name: "abono", value: "none" }),
      ],
  ];
  return form(
    ({ from, to, times, ...fields }, data) =>
      call("solicitar_ajuste", {
        ...fields,
        ...(from && { abono: `${from}-${to}` }),
        dia_inteiro: times && data.getAll("times").join(" "),
        nome_colaborador: who.id,
        data: day.data,
        aprovar: isDirect,
      }),
    either(
      t("page_correction"),
      "",
      kinds.filter((kind) => kind !== false),
    ),
    h(
      "div",
      { class: "whole fields" },
      reasonField(t("page_reason"), "motivo"),
      primary(isDirect ? t("page_correct_the_day") : t("page_request_a_correction")),
    ),
  );
}

/** @type {(contents: Contents, sheet: Sheet, data: string) => void} */
export function showDay({ me, corrige_direto, is_hr, today }, { colaborador: who, dias, ajustes }, data) {
  const day = dias.find((it) => it.data === data);
  if (!day) return;
  const asked = ajustes.filter((it) => it.data === data);
  const isChanged = day.batidas.join() !== day.batidas_originais.join();
  popup(
    `${who.nome} · ${date(data)}`,
    row(marks(day, [])),
    slots(day),
    isChanged && muted(t("page_as_imported", { punches: day.batidas_originais.join(" ") || "–" })),
    h("div", { class: "muted" }, bullets(day.explicacao)),
    asked.map((it) =>
      h(
        "article",
        { class: "inset" },
        row(badge(it.status), h("b", {}, changeInWords(it)), h("small", {}, `#${it.id}`)),
        story(it),
      ),
    ),
    day.retido && notice("warn", t("page_day_is_held")),
    day.empregado && data <= today && correctionForm(who, day, corrige_direto && me?.id !== who.id && !day.fechado),
    day.empregado && is_hr && folded(t("page_add_leave"), leaveForm(who, data)),
  );
}

/** @type {(contents: Contents, data: string) => string} */
export const monthOf = ({ periodos, mes }, data) =>
  periodos.find((it) => it.data_inicio <= data && data <= it.data_fim)?.mes ?? mes;

/** @type {(contents: Contents, person: string, data: string) => Promise<void>} */
export async function openDay(contents, person, data) {
  showDay(contents, await look("sheet", { person, month: monthOf(contents, data) }), data);
}
