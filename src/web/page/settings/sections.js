// Which keys each section of the settings has, and the form for it. docs/settings.md has their meaning.

import { write } from "../cards.js";
import { fill, h } from "../dom.js";
import { settingInWords } from "../effects/settings.js";
import { codes, labelled, select } from "../forms.js";
import { LEAVE_KINDS } from "../leave.js";
import { action, empty, muted, panel, popup, row } from "../parts.js";
import { t, word } from "../words.js";
import {
  among,
  amount,
  day,
  listOf,
  oneOf,
  settingsForm,
  someOf,
  tableOf,
  text,
  time,
  times,
  yesOrNo,
} from "./controls.js";

const WEEK = ["mon", "tue", "wed", "thu", "fri", "sat", "sun"];
const STATES = "AC AL AM AP BA CE DF ES GO MA MG MS MT PA PB PE PI PR RJ RN RO RR RS SC SE SP TO".split(" ");
const EVENTS = [
  "adicional_noturno",
  "horas_devidas",
  "falta",
  "dsr_perdido",
  "intervalo",
  "interjornada",
  "banco_pago",
  "feriado_trabalhado",
  "abono_pecuniario",
  "dias_uteis",
  "dias_repouso",
];

const timezone = among(
  [...new Set(["America/Sao_Paulo", "America/Manaus", ...Intl.supportedValuesOf("timeZone")])],
  (name) => name.replaceAll("_", " "),
);

/** @type {(all: Settings) => Control} */
const schedule = (all) => among([...Object.keys(all.schedules), "folga"]);

/** @type {(all: Settings) => Controls} */
const calendar = (all) => ({
  holidays: listOf(day, word("date")),
  not_holidays: listOf(day, word("date")),
  special_days: listOf(tableOf({ date: day, schedule: schedule(all) })),
});

const overtime_bands = listOf(tableOf({ up_to: amount(), rate: amount(50) }));
const BANK = { bank_months: amount(6), bank_factor: amount(1), bank_cap: amount(), bank_absences: yesOrNo(false) };
const LIMITS = {
  punch_tolerance: amount(5),
  daily_tolerance: amount(10),
  overtime_cap: amount(120),
  rest_day_rate: amount(100),
  rest_between_days: amount(660),
  short_break: amount(15),
  short_break_after: amount(240),
  long_break: amount(60),
  long_break_after: amount(360),
  break_tolerance: amount(5),
  night_starts: time,
  night_ends: time,
  reduced_night_hour: yesOrNo(true),
  weekly_hours: amount(),
  rest_days: amount(),
  rest_days_averaged: yesOrNo(false),
  dsr_lost_per_week: amount(1),
};

/** The usual keys, and the rare ones. @type {(all: Settings) => [Controls, Controls]} */
function terms({ company }) {
  const [usual, rare] = company.rules === "clt" ? [BANK, LIMITS] : [{ lateness_tolerance: amount(10) }, {}];
  const changes = listOf(tableOf({ from: day, ...usual, ...rare, overtime_bands }));
  return [
    { ...usual, overtime_bands },
    { repeat_minutes: amount(3), ...rare, changes },
  ];
}

/** @type {(all: Settings, then?: Then) => Child} */
export function companyForm(all, then) {
  const usual = {
    name: text(),
    cnpj: text(),
    state: among(STATES),
    timezone,
    period_starts: amount(1),
    email: text({ type: "email" }),
  };
  const rare = {
    language: oneOf([
      [null, "–"],
      ["pt", "Português"],
      ["en", "English"],
    ]),
    cpf: text(),
    caepf: text(),
    cno: text(),
  };
  return panel(
    word("section_company"),
    muted(t("page_company_advice")),
    settingsForm(["company"], all.company, usual, rare, then),
  );
}

/** `unset` is the set of rules to offer if the company has chosen none. @type {(all: Settings, then?: Then, unset?: string) => Child} */
export function rulesForm(all, then, unset = "simple") {
  const place = h("div", {});
  /** Each set has keys of its own. @type {(rules: string) => void} */
  const show = (rules) => {
    const [usual, rare] = terms({ ...all, company: { rules } });
    const isOthers = (/** @type {string} */ key) =>
      (key in BANK || key in LIMITS || key === "lateness_tolerance") && !(key in usual || key in rare);
    const dropped = Object.fromEntries(
      Object.keys(all.company)
        .filter(isOthers)
        .map((key) => [key, null]),
    );
    fill(place, settingsForm(["company"], all.company, usual, rare, then, { rules, ...dropped }));
  };
  const chosen = String(all.company.rules ?? unset);
  /** @type {(event: { target: HTMLSelectElement }) => void} */
  const onchange = ({ target }) => show(target.value);
  show(chosen);
  return panel(
    t("page_rules"),
    muted(t("page_rules_advice")),
    labelled(word("rules"), select({ onchange }, codes(["clt", "simple"]), chosen)),
    place,
  );
}

/** @type {(all: Settings) => Child} */
export const holidaysForm = (all) =>
  panel(t("page_holidays"), muted(t("page_holidays_advice")), settingsForm(["company"], all.company, calendar(all)));

/** @type {(all: Settings) => Controls} */
function payrollCodes(all) {
  const rates = [...JSON.stringify(all).matchAll(/"(?:rest_day_)?rate":(\d+)/g)].map(([, rate]) => Number(rate));
  const overtime = [...new Set([50, 100, ...rates])]
    .sort((a, b) => a - b)
    .flatMap((rate) => [`hora_extra_${rate}`, `hora_extra_noturna_${rate}`]);
  const code = text({}, (typed) => typed !== "-" && typed);
  return Object.fromEntries([...overtime, ...EVENTS, ...LEAVE_KINDS].map((event) => [event, code]));
}

/** @type {Record<Section, (all: Settings) => [Controls, Controls]>} */
const KEYS = {
  schedules: (all) => [
    { times, days: someOf(WEEK, WEEK.slice(0, 5)), except: listOf(tableOf({ day: among(WEEK, word), times })) },
    {
      flexible: oneOf([
        [null, t("page_no")],
        [true, t("page_by_the_day")],
        ["week", word("week")],
      ]),
      break_punched: yesOrNo(true),
      holiday_rate: yesOrNo(),
      night_extension: yesOrNo(),
      timezone,
      cycle: tableOf({ from: day, on: amount(), off: amount(), pattern: listOf(schedule(all), word("jornada")) }),
    },
  ],
  sites: (all) => [
    { name: text(), cnpj: text(), state: among(STATES), timezone, agreement: among(Object.keys(all.agreements)) },
    { national_holidays: yesOrNo(true), ...calendar(all) },
  ],
  agreements: terms,
  layouts: (all) => [
    { company: text(), codes: tableOf(payrollCodes(all)) },
    {
      separator: text(),
      hours: among(["decimal", "hh,mm", "minutes"], word),
      decimal_mark: among([",", "."]),
      fields: listOf(text({ placeholder: "{person}" }), word("field")),
    },
  ],
};

/** @type {Record<Section, string>} */
const ADVICE = {
  schedules: t("page_schedules_advice"),
  sites: t("page_sites_advice"),
  agreements: t("page_agreements_advice"),
  layouts: t("page_layouts_advice"),
};

/** A section whose tables have names. @type {(section: Section, all: Settings) => Child} */
export function namedTables(section, all) {
  const title = word(`section_${section}`);
  /** @type {(name: string | null) => void} */
  const edit = (name) => {
    const fields = settingsForm([section, name], name ? all[section][name] : {}, ...KEYS[section](all));
    const typed = /** @type {HTMLInputElement | null} */ (name ? null : fields.querySelector("input"));
    typed?.addEventListener("input", () => {
      const isTaken = Object.keys(all[section]).some((it) => it.toLowerCase() === typed.value.trim().toLowerCase());
      typed.setCustomValidity(isTaken ? t("page_name_is_taken") : "");
    });
    popup(name ?? title, muted(ADVICE[section]), fields);
  };
  const items = Object.entries(all[section]).map(([name, values]) =>
    h(
      "article",
      { class: "inset", "aria-label": name },
      row(
        h("h3", {}, name),
        action(t("page_edit"), () => edit(name), { class: "end" }),
        action(t("page_remove"), () => write("configure", { edits: [{ path: [section, name], value: null }] }), {
          class: "quiet",
        }),
      ),
      h(
        "small",
        {},
        Object.entries(values)
          .map(([key, value]) => `${word(key)}: ${settingInWords(key, value)}`)
          .join(" · "),
      ),
    ),
  );
  return panel(
    title,
    muted(ADVICE[section]),
    items.length > 0 ? items : empty(t("page_none_yet")),
    row(action(t("page_add"), () => edit(null))),
  );
}

/** @type {(all: Settings) => Child} */
export const rolesForm = (all) =>
  panel(
    word("section_roles"),
    muted(t("page_roles_advice")),
    settingsForm(["roles"], all.roles, { hr: listOf(text(), t("page_id_or_email")), second_approver: yesOrNo(false) }),
  );
