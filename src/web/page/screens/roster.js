// A month's roster. A schedule is chosen, and then put on days.

import { look } from "../api.js";
import { mend } from "../cards.js";
import { fill, h, refresh } from "../dom.js";
import { shortDate } from "../format.js";
import { filters, form, groupFields, labelled, monthChoice, named, select } from "../forms.js";
import { cell, grid, legend } from "../grid.js";
import { action, empty, muted, orFailure, pages, primary } from "../parts.js";
import { t, word } from "../words.js";

const [DAY_OFF, FOR_A_HOLIDAY, TONES] = ["folga", "folga_feriado", 6];

/** Two characters for each, and none twice. @type {(names: string[]) => Map<string, string>} */
function signsOf(names) {
  const signs = new Map([
    [DAY_OFF, "F"],
    [FOR_A_HOLIDAY, "FC"],
  ]);
  for (const [place, name] of names.entries()) {
    const letters = [...name.toUpperCase()];
    const tries = [letters.slice(0, 2).join(""), letters[0] + letters.at(-1), String(place + 1)];
    signs.set(name, tries.find((sign) => ![...signs.values()].includes(sign)) ?? tries[2]);
  }
  return signs;
}

/** @type {(contents: Contents, params: Fields) => Promise<Child>} */
async function planner({ jornadas }, params) {
  const { month, site, team, name, page = "1" } = params;
  const { datas, linhas, truncated } = await look("roster", { month, group: { site, team, name }, page: Number(page) });
  if (linhas.length === 0) return empty(t("page_nobody_matches"));
  const signs = signsOf(jornadas);
  /** @type {(name: string) => [string, string, string]} */
  const lookOf = (name) => {
    const place = jornadas.indexOf(name);
    return [place < 0 ? "off" : `shift-${place % TONES}`, signs.get(name) ?? "", place < 0 ? word(name) : name];
  };
  /** @type {Map<HTMLElement, { person: string, date: string, schedule: string | null }>} */
  const changes = new Map();
  /** @type {(button: HTMLElement, look: string[], state: string) => HTMLElement} */
  const paint = (button, [tone, sign, label], state) => {
    button.className = `cell ${tone} ${state}`;
    button.ariaLabel = button.title = `${button.dataset.about}: ${label}`;
    button.dataset.sign = sign;
    return button;
  };
  const rows = linhas.map(({ colaborador: who, dias }) => ({
    name: who.nome,
    cells: dias.map((day, place) => {
      if (!day) return null;
      const button = cell(who, datas[place], { "data-about": `${who.nome}, ${shortDate(datas[place])}` });
      if (day.afastamento) return paint(button, ["leave", "A", word(day.afastamento)], "");
      return paint(button, lookOf(day.escala ?? day.jornada ?? DAY_OFF), day.escala ? "rostered" : "");
    }),
  }));
  const usual = t("page_usual_schedule");
  const brush = select({}, [[DAY_OFF], [FOR_A_HOLIDAY], ...named(jornadas), ["", usual]]);
  const [bar, count] = [h("div", { class: "bar" }), h("p", { role: "status" })];
  const saving = form(
    () => mend({ SetRoster: [...changes.values()] }),
    primary(t("page_save")),
    action(t("page_discard"), refresh),
  );
  /** @type {(button: HTMLElement, person: string, date: string) => void} */
  const onPick = (button, person, date) => {
    changes.set(button, { person, date, schedule: brush.value || null });
    paint(button, brush.value ? lookOf(brush.value) : ["blank", "↺", usual], "changed");
    fill(count, t("page_days_changed", { count: changes.size }));
    bar.toggleAttribute("data-is-edited", true);
    fill(bar, count, saving);
  };
  return [
    h(
      "div",
      { class: "fields" },
      labelled(t("page_put_on_days"), brush),
      h("div", { class: "grows" }, muted(t("page_roster_advice"))),
    ),
    grid(t("page_roster"), datas, rows, onPick),
    legend([...signs.keys()].map(lookOf).concat([["leave", "A", word("afastado")]])),
    pages("roster", params, truncated),
    bar,
  ];
}

/** @type {(view: View) => Promise<Child>} */
export default async function roster({ contents, params: given }) {
  const params = { month: contents.today.slice(0, 7), ...given };
  return [
    filters("roster", monthChoice(contents, params.month), groupFields(contents, params)),
    await orFailure(planner(contents, params)),
  ];
}
