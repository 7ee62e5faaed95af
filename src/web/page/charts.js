// Charts, and a query's result. Each chart's numbers are also in a table beside it.

import { h } from "./dom.js";
import { number } from "./format.js";
import { muted, table } from "./parts.js";
import { locale, t } from "./words.js";

// They stay apart for the commonest kinds of colour blindness, on light and on dark.
export const COLOURS = ["#0d9488", "#f59e0b", "#6366f1", "#db2777", "#38bdf8", "#84a30d", "#a16207", "#94a3b8"];
const MOST_BARS = 40;

/**
 * @param {string} title
 * @param {string[]} labels
 * @param {{ label: string, data: (number | null)[] }[]} series
 * @param {boolean} areMinutes
 * @param {(value: number) => string} show
 */
export function bars(title, labels, series, areMinutes = false, show = number) {
  const canvas = h("canvas", { role: "img", "aria-label": title });
  const frame = h("div", { class: "chart" }, canvas);
  const unit = areMinutes ? 60 : 1;
  const datasets = series.map(({ label, data }, place) => ({
    label,
    data: data.map((value) => value && value / unit),
    backgroundColor: COLOURS[place % COLOURS.length],
    borderRadius: 4,
    maxBarThickness: 44,
  }));
  /** @type {(item: { datasetIndex: number, dataIndex: number }) => string} */
  const label = ({ datasetIndex, dataIndex }) =>
    `${series[datasetIndex].label}: ${show(series[datasetIndex].data[dataIndex] ?? 0)}`;
  /** @type {(value: number) => string} */
  const callback = (value) => number(value) + (areMinutes ? "h" : "");
  const options = {
    locale,
    animation: false,
    maintainAspectRatio: false,
    plugins: {
      legend: { position: "bottom", labels: { usePointStyle: true, boxHeight: 8 } },
      tooltip: { callbacks: { label } },
    },
    scales: {
      x: { grid: { display: false } },
      y: {
        ticks: { callback, maxTicksLimit: 6, precision: 0 },
        grid: { color: "#8882" },
        border: { display: false },
      },
    },
  };
  new Chart(canvas, { type: "bar", data: { labels, datasets }, options });
  return frame;
}

/** Frees the charts that are neither on the page nor inside `kept`, and gives the others the theme's colours. @type {(kept: Element) => void} */
export function tidyCharts(kept) {
  const { color, fontFamily } = getComputedStyle(document.body);
  [Chart.defaults.color, Chart.defaults.font.family] = [color, fontFamily];
  for (const chart of Object.values(Chart.instances)) {
    if (chart.canvas.isConnected || kept.contains(chart.canvas)) chart.update();
    else chart.destroy();
  }
}

/** @type {(answer: Rows) => HTMLElement} */
export function source({ backend, stale, fallback_reason, scope }) {
  return h(
    "p",
    { class: "row muted" },
    t("page_answered_by", { backend: backend === "bigquery" ? "BigQuery" : "DuckDB" }),
    h("span", { class: `badge ${stale ? "warn" : "good"}` }, stale ? t("page_behind_the_store") : t("page_up_to_date")),
    scope === "own" && h("b", {}, t("page_own_scope")),
    fallback_reason && h("small", {}, fallback_reason),
  );
}

/** A chart suits a few rows that one or two columns of text tell apart. @type {(answer: Rows, isNumber: boolean[]) => Child} */
function chartOf({ columns, rows }, isNumber) {
  const [keys, figures] = [false, true].map((wanted) =>
    [...columns.keys()].filter((place) => isNumber[place] === wanted),
  );
  const names = rows.map((row) => keys.map((place) => shown(row[place])).join(" · "));
  if (rows.length < 2 || rows.length > MOST_BARS || keys.length > 2 || new Set(names).size < rows.length) return null;
  const valuesOf = (/** @type {number} */ place) => rows.map((row) => /** @type {number | null} */ (row[place]));
  // A rank starts at 1, and is each row's place among the others or less.
  const isRank = (/** @type {number} */ place) =>
    valuesOf(place)
      .map(Number)
      .sort((a, b) => a - b)
      .every((value, at) => Number.isInteger(value) && value >= 1 && value <= at + 1);
  // Only one figure, as the others may be in other units.
  const measure = figures.find((place) => !isRank(place)) ?? figures.at(-1);
  return (
    keys.length > 0 &&
    measure != null &&
    bars(columns[measure], names, [{ label: columns[measure], data: valuesOf(measure) }])
  );
}

/** @type {(cell: unknown) => string} */
function shown(cell) {
  if (Array.isArray(cell)) return `[${cell.map(shown).join("; ")}]`;
  if (cell && typeof cell === "object")
    return Object.entries(cell)
      .map(([name, value]) => `${name}: ${shown(value)}`)
      .join("; ");
  if (typeof cell !== "number") return String(cell ?? "NULL");
  // A year has no separator, and a small ratio keeps its digits.
  const digits = Math.abs(cell) < 1 ? { maximumSignificantDigits: 3 } : { maximumFractionDigits: 2 };
  return cell.toLocaleString(locale, { useGrouping: Math.abs(cell) >= 10_000, ...digits });
}

/** @type {(answer: Rows) => Child} */
export function queryResult(answer) {
  const { columns, rows, truncated } = answer;
  const isNumber = columns.map((_, place) => rows.some((row) => typeof row[place] === "number"));
  const cells = rows.map((row) => row.map(shown));
  return [
    chartOf(answer, isNumber),
    table(
      columns.map((name, place) => (isNumber[place] ? `#${name}` : name)),
      cells,
    ),
    muted(
      rows.length === 1 ? t("page_one_row") : t("page_row_count", { count: number(rows.length) }),
      " ",
      truncated && t("page_more_rows"),
    ),
    source(answer),
  ];
}
