// The monthly figures by team. They come through the SQL gate, as any other query's do.

import { read } from "../api.js";
import { bars, COLOURS, source } from "../charts.js";
import { h, link } from "../dom.js";
import { figure, lastDayOf, monthName, number, span } from "../format.js";
import { choice, filters, named } from "../forms.js";
import { empty, folded, muted, panel, table, tile } from "../parts.js";
import { t, word } from "../words.js";

const FIGURES = ["total_hora_extra_minutos", "total_atraso_minutos", "batidas_incompletas"];
const MOST_MONTHS = 12;

/** The teams that have most of one figure, and with no team everyone's sum. @type {(name: string, months: string[], team?: string) => Promise<Rows>} */
function query(name, months, team) {
  // A JSON string is a GoogleSQL one too.
  const where = `FROM rh_analytics.agregados_mensais WHERE mes BETWEEN '${months[0]}' AND '${months.at(-1)}'${team ? ` AND equipe = ${JSON.stringify(team)}` : ""}`;
  const top = `SELECT equipe ${where} GROUP BY equipe ORDER BY SUM(${name}) DESC, equipe LIMIT ${COLOURS.length}`;
  return read("analytics_rh", {
    consulta_sql: `SELECT mes, equipe, ${name} ${where} AND equipe IN (${top}) UNION ALL SELECT mes, NULL, SUM(${name}) ${where} GROUP BY mes`,
  });
}

/** @type {(answer: Rows, month: string | undefined, team: string | null) => number} */
const figureOf = ({ rows }, month, team) => Number(rows.find((row) => row[0] === month && row[1] === team)?.[2] ?? 0);

/** @type {(name: string, answer: Rows, months: string[], allTeams: number) => Child} */
function chart(name, answer, months, allTeams) {
  const teams = [...new Set(answer.rows.flatMap((row) => (row[1] == null ? [] : [String(row[1])])))].sort();
  const series = teams.map((label) => ({ label, data: months.map((month) => figureOf(answer, month, label)) }));
  const show = (/** @type {number} */ value) => figure(name, value);
  return panel(
    word(name),
    bars(word(name), months.map(monthName), series, name.endsWith("minutos"), show),
    teams.length === COLOURS.length &&
      teams.length < allTeams &&
      h("small", {}, t("page_top_teams", { count: teams.length })),
    folded(
      t("page_as_a_table"),
      table(
        [t("page_team"), ...months.map((month) => `#${monthName(month)}`)],
        series.map(({ label, data }) => [label, ...data.map(show)]),
      ),
    ),
  );
}

/** @type {(view: View) => Promise<Child>} */
export default async function overview({ contents, params }) {
  const { period, today, periodos } = contents;
  const [first, last] = [period?.start ?? today, period?.end ?? today].map((day) => day.slice(0, 7));
  const all = [
    ...new Set([last, ...periodos.map(({ mes }) => mes).filter((mes) => first <= mes && mes <= last), first]),
  ]
    .sort()
    .reverse();
  const [teams, month] = [contents.teams ?? [], all.includes(params.month) ? params.month : all[0]];
  const [team, months] = [
    teams.find((name) => name === params.team),
    all.slice(all.indexOf(month)).slice(0, MOST_MONTHS).reverse(),
  ];
  const [queue, ...answers] = await Promise.all([
    read("listar_ajustes_pendentes"),
    ...FIGURES.map((name) => query(name, months, team)),
  ]);
  const before = months.at(-2);
  const tiles = FIGURES.map((name, place) => {
    const total = (/** @type {string} */ its) => figure(name, figureOf(answers[place], its, null));
    return tile(word(name), total(month), before && `${monthName(before)}: ${total(before)}`);
  });
  const payroll = periodos.find(({ mes, data_inicio }) => mes === month && data_inicio !== `${month}-01`);
  return [
    filters(
      "overview",
      choice(
        t("page_month"),
        "month",
        all.map((its) => [its, monthName(its)]),
        month,
      ),
      choice(t("page_team"), "team", [["", t("page_all_teams")], ...named(teams)], team),
    ),
    muted(
      t("page_calendar_month", { dates: span(`${month}-01`, lastDayOf(month)) }),
      " ",
      payroll &&
        h(
          "a",
          { class: "in-text", href: link("month", { month }) },
          t("page_payroll_period_is", { dates: span(payroll.data_inicio, payroll.data_fim) }),
        ),
    ),
    h(
      "div",
      { class: "tiles" },
      tiles,
      tile(
        t("page_pending_corrections"),
        number(queue.total),
        h("a", { href: link("approvals") }, t("page_review_corrections")),
      ),
    ),
    answers[0].rows.length > 0
      ? h(
          "div",
          { class: "charts" },
          FIGURES.map((name, place) => chart(name, answers[place], months, teams.length)),
        )
      : empty(t("page_no_punches")),
    source(answers[0]),
  ];
}
