// A payroll period as a grid of people by days, in which a cell opens its day.

import { faultOf, look } from "../api.js";
import { call, propose } from "../cards.js";
import { openDay } from "../day.js";
import { fill, h, link } from "../dom.js";
import { duration, moment, number, shortDate, span } from "../format.js";
import {
  choice,
  dateField,
  either,
  filters,
  form,
  groupFields,
  monthChoice,
  named,
  reasonField,
  timeField,
} from "../forms.js";
import { cell, grid, legend } from "../grid.js";
import { action, empty, failure, muted, notice, pages, person, popup, primary, row, tell } from "../parts.js";
import { t, word } from "../words.js";
import { closing, payrollFiles } from "./closing.js";

const TO_MEND = ["retido", "conflito", "incompleta", "suspeita", "falta_na_semana"];

/** The first that fits a day gives its colour, and a sign for those who cannot tell colours apart. @type {[string, string, string, (day: GridDay) => unknown][]} */
const LOOKS = [
  ["asked", "?", t("page_correction_pending"), (day) => day.ajuste_pendente],
  ["bad", "×", word("falta"), (day) => day.situacao === "falta"],
  ["warn", "!", t("page_to_mend"), (day) => day.ocorrencias?.some((kind) => TO_MEND.includes(kind))],
  ["lacking", "–", word("sem_dados"), (day) => day.ocorrencias?.includes("sem_dados")],
  ["remark", "•", t("page_with_remarks"), (day) => day.ocorrencias],
  ["leave", "A", word("afastado"), (day) => day.situacao === "afastado"],
  ["good", "✓", t("page_corrected"), (day) => day.ajustado],
  ["good", "", word("trabalhado"), (day) => day.situacao === "trabalhado"],
  ["off", "", word("folga"), (day) => day.situacao !== "sem_dados"],
];

/** @type {(who: Who, day: GridDay, date: string, shown: string) => HTMLElement} */
function dayCell(who, day, date, shown) {
  const [tone, sign] = LOOKS.find(([, , , fits]) => fits(day)) ?? ["blank", ""];
  const kinds = new Set([day.afastamento ?? day.situacao, ...(day.ocorrencias ?? [])]);
  const words = [...kinds].map(word).concat(day.ajuste_pendente ? [t("page_correction_pending")] : []);
  const title = `${who.nome}, ${shown}: ${words.join(", ")}`;
  return cell(who, date, { class: `cell ${tone}`, title, "aria-label": title }, sign);
}

const hours = () => [timeField(t("page_from"), "from"), timeField(t("page_to"), "to")];

/** @type {(contents: Contents, params: Fields) => void} */
function excuseTeam({ equipes, corrige_direto, today }, { team }) {
  popup(
    t("page_excuse_a_team"),
    form(
      ({ from, to, ...fields }) =>
        call("solicitar_ajuste", { ...fields, abono: `${from}-${to}`, aprovar: corrige_direto }),
      choice(t("page_team"), "equipe", named(equipes), team),
      dateField(t("page_day"), "data", today, true),
      hours(),
      h("div", { class: "whole fields" }, reasonField(t("page_reason"), "motivo"), primary(t("page_preview"))),
    ),
  );
}

/** One correction for all the days that are picked. @type {(contents: Contents, picked: Set<HTMLElement>) => HTMLElement} */
function severalDays({ corrige_direto, me }, picked) {
  /** @type {(fields: Fields) => Promise<void>} */
  const submit = ({ from, to, motivo }) => {
    const days = [...picked].map(({ dataset }) => ({ nome_colaborador: dataset.person, data: dataset.date }));
    const aprovar = corrige_direto && days.every((day) => day.nome_colaborador !== me?.id);
    const change = from ? { abono: `${from}-${to}` } : { dia_inteiro: "jornada" };
    return propose("/api/several", {
      tool: "solicitar_ajuste",
      calls: days.map((day) => ({ ...day, ...change, motivo, aprovar })),
    });
  };
  return form(
    submit,
    either(t("page_correction"), "", [
      ["fill", t("page_fill_from_schedule"), null],
      ["excuse", t("page_excuse_some_hours"), hours()],
    ]),
    reasonField(t("page_reason"), "motivo"),
    primary(t("page_preview")),
  );
}

/** @type {(view: View, answer: Grid) => Child} */
function people({ contents, params }, { datas, linhas }) {
  /** @type {Set<HTMLElement>} */
  const picked = new Set();
  const [bar, count] = [h("div", { class: "bar" }), h("p", { role: "status" })];
  const showCount = () => fill(count, t("page_days_picked", { count: picked.size }));
  const toggle = action(
    t("page_pick_several"),
    () => {
      const isPicking = toggle.ariaPressed !== "true";
      toggle.ariaPressed = String(isPicking);
      for (const button of picked) button.ariaPressed = null;
      picked.clear();
      showCount();
      bar.toggleAttribute("data-is-edited", isPicking);
      fill(bar, isPicking && [count, severalDays(contents, picked)]);
    },
    { "aria-pressed": "false" },
  );
  /** @type {(button: HTMLElement, person: string, date: string) => unknown} */
  const onPick = (button, id, date) => {
    if (toggle.ariaPressed !== "true")
      return openDay(contents, id, date).catch((error) => tell(failure(faultOf(error))));
    if (!picked.delete(button)) picked.add(button);
    button.ariaPressed = picked.has(button) ? "true" : null;
    showCount();
  };
  const [dates, isClosed] = [datas.map(shortDate), linhas.some((line) => line.fechado)];
  const rows = linhas.map(({ colaborador: who, dias, hora_extra_minutos, devido_minutos, ciente_em }) => ({
    name: person(who, params.month),
    cells: dias.map((day, place) => dayCell(who, day, datas[place], dates[place])),
    figures: [
      ...[hora_extra_minutos, devido_minutos].map((minutes) => minutes > 0 && duration(minutes)),
      ...(isClosed ? [ciente_em && h("span", { title: moment(ciente_em) }, t("page_yes"))] : []),
    ],
  }));
  const figures = [t("page_overtime_short"), word("devido"), ...(isClosed ? [t("page_seen")] : [])];
  return [
    grid(t("page_the_month"), datas, rows, onPick, figures),
    legend(LOOKS.map(([tone, sign, label]) => [tone, sign, label])),
    row(
      toggle,
      action(t("page_excuse_a_team"), () => excuseTeam(contents, params)),
    ),
    bar,
  ];
}

/** @type {(view: View) => Promise<Child>} */
export default async function month({ contents, params: given, me }) {
  /** @type {Fields} */
  const params = { month: contents.mes, ...given };
  const { month, site, team, name, showing, page = "1" } = params;
  const controls = filters("month", monthChoice(contents, month), groupFields(contents, params));
  const answer = await look("grid", { month, group: { site, team, name }, showing, page: Number(page) }).catch(faultOf);
  if ("code" in answer) return [controls, failure(answer)];
  const { showing: _, page: __, ...whole } = params;
  const view = { contents, params, me };
  return [
    controls,
    h(
      "div",
      { class: "month" },
      h(
        "div",
        { class: "people" },
        muted(
          span(answer.datas[0], answer.datas[answer.datas.length - 1]),
          " · ",
          t("page_people_count", { count: number(answer.total) }),
        ),
        showing &&
          notice("", t("page_showing_some"), " ", h("a", { href: link("month", whole) }, t("page_show_everyone"))),
        answer.linhas.length > 0 ? people(view, answer) : empty(t("page_nobody_matches")),
        pages("month", params, answer.truncated),
      ),
      h(
        "div",
        { class: "aside" },
        closing(contents, whole, answer),
        contents.is_hr && payrollFiles(contents, whole, answer),
      ),
    ),
  ];
}
