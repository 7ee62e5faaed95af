// The monthly figures by team. They come through the SQL gate, as any other query's do.

import { read } from "../api.js";
import { bars, COLOURS, source } from "../charts.js";
import { h, link } from "../dom.js";
import { duration, monthName, months, number } from "../format.js";
import { choice, empty, filters, folded, muted, panel, table, tile } from "../parts.js";
import { t, word } from "../words.js";

const FIGURES = ["total_hora_extra_minutos", "total_atraso_minutos", "batidas_incompletas"];
const MOST_MONTHS = 12;

/** @type {(view: View) => Promise<Child>} */
export default async function overview({ contents, params }) {
  const [all, team] = [months(contents), contents.teams?.find((name) => name === params.team)];
  const month = all.includes(params.month) ? params.month : all[0];
  const span = all.slice(all.indexOf(month)).slice(0, MOST_MONTHS).reverse();
  // A JSON string is a GoogleSQL one too.
  const where = `FROM rh_analytics.agregados_mensais WHERE mes BETWEEN '${span[0]}' AND '${month}'${team ? ` AND equipe = ${JSON.stringify(team)}` : ""}`;
  const sums = FIGURES.map((name) => `SUM(${name})`).join(", ");
  const busiest = `SELECT equipe ${where} GROUP BY equipe ORDER BY SUM(${FIGURES[0]}) DESC, equipe LIMIT ${COLOURS.length}`;
  const consulta_sql = `SELECT mes, equipe, ${FIGURES.join(", ")} ${where} AND equipe IN (${busiest}) UNION ALL SELECT mes, NULL, ${sums} ${where} GROUP BY mes`;
  const [answer, queue] = await Promise.all([read("analytics_rh", { consulta_sql }), read("listar_ajustes_pendentes")]);

  const teams = [...new Set(answer.rows.flatMap((row) => (row[1] == null ? [] : [String(row[1])])))].sort();
  /** With no team, everyone's. @type {(month: string | undefined, team: string | null, figure: number) => number} */
  const value = (month, team, figure) =>
    Number(answer.rows.find((row) => row[0] === month && row[1] === team)?.[2 + figure] ?? 0);
  const shows = FIGURES.map((name) => (name.endsWith("minutos") ? duration : number));
  const before = span.at(-2);
  const tiles = FIGURES.map((name, figure) =>
    tile(
      word(name),
      shows[figure](value(month, null, figure)),
      before && `${monthName(before)}: ${shows[figure](value(before, null, figure))}`,
    ),
  );
  const charts = FIGURES.map((name, figure) => {
    const series = teams.map((label) => ({ label, data: span.map((its) => value(its, label, figure)) }));
    return panel(word(name), bars(word(name), span.map(monthName), series, name.endsWith("minutos"), shows[figure]));
  });
  const rows = span
    .toReversed()
    .flatMap((its) =>
      teams.map((name) => [monthName(its), name, ...shows.map((show, figure) => show(value(its, name, figure)))]),
    );
  const pending = tile(
    t("page_pending_corrections"),
    number(queue.total),
    h("a", { href: link("approvals") }, t("page_review_corrections")),
  );
  const everyTeam = [["", t("page_all_teams")], ...(contents.teams ?? []).map((name) => [name, name])];
  return [
    filters(
      "overview",
      choice(
        t("page_month"),
        "month",
        all.map((its) => [its, monthName(its)]),
        month,
      ),
      choice(t("page_team"), "team", everyTeam, team),
    ),
    h("div", { class: "tiles" }, tiles, pending),
    teams.length > 0 ? h("div", { class: "charts" }, charts) : empty(t("page_no_punches")),
    !team &&
      teams.length < (contents.teams?.length ?? 0) &&
      teams.length === COLOURS.length &&
      muted(t("page_busiest_teams")),
    folded(
      t("page_charts_as_table"),
      panel(null, table([t("page_month"), t("page_team"), ...FIGURES.map((name) => `#${word(name)}`)], rows)),
    ),
    source(answer),
  ];
}
