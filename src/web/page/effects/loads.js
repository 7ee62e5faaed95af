// A load, or a change with no file: what it reads, which figures it moves, and what it leaves to mend.

import { h, save } from "../dom.js";
import { date, duration, figure, monthName, number, span } from "../format.js";
import { action, badge, bullets, facts, folded, muted, notice, row, table, wideTable } from "../parts.js";
import { t, word } from "../words.js";

const MOST_SHOWN = 50;

/** @type {(names: string[], before: Figures | null, after: Figures | null) => string[]} */
const sides = (names, before, after) =>
  names.map((name) => [...new Set([before, after].map((side) => figure(name, side?.[name] ?? 0)))].join(" → "));

/** @type {(moves: Moves) => Child} */
export function moves({ meses, colaboradores, total_colaboradores: count }) {
  if (meses.length === 0) return muted(t("page_nobodys_figures_move"));
  const moved = meses.flatMap(({ mes, antes, depois }) =>
    Object.keys(antes)
      .filter((name) => antes[name] !== depois[name])
      .map((name, place) => [
        place === 0 && monthName(mes),
        word(name.replace("_minutos", "")),
        ...sides([name], antes, depois),
      ]),
  );
  const names = colaboradores.map(({ nome }) => nome).join(", ") + (count > colaboradores.length ? "…" : "");
  return [
    h("p", {}, t("page_people_moved", { count: number(count) }), " ", h("small", {}, `(${names})`)),
    table([t("page_month"), t("page_figure"), `#${t("page_before")} → ${t("page_after")}`], moved),
  ];
}

/** @type {(badges: Badge[]) => Child} */
export const unknownBadges = (badges) =>
  badges.length > 0 && [
    notice("warn", t("page_badges_wait", { count: badges.length })),
    folded(
      t("page_unknown_badges"),
      table(
        [word("cracha"), `#${t("page_punches")}`, t("page_dates")],
        badges.slice(0, MOST_SHOWN).map((it) => [it.cracha, number(it.batidas), span(it.primeira, it.ultima)]),
      ),
    ),
  ];

/** @type {(effects: SideEffects) => Child} */
function sideEffects({ conflitos, retidos, crachas_desconhecidos, limites_da_escala: breaches = [] }) {
  const limits = breaches.map(({ nome, data, tipo, minutos }) => [
    nome,
    date(data),
    badge(tipo),
    minutos > 0 && duration(minutos),
  ]);
  return [
    unknownBadges(crachas_desconhecidos),
    conflitos.length > 0 && notice("warn", t("page_conflicts_made", { count: conflitos.length })),
    retidos.map(({ mes, dias }) => notice("warn", t("page_days_held", { month: monthName(mes), count: dias }))),
    limits.length > 0 && [
      notice("warn", t("page_roster_breaches")),
      table([t("page_person"), t("page_day"), t("page_kind"), `#${t("page_duration")}`], limits),
    ],
  ];
}

/** @type {(path: string, rows: string) => void} */
export const saveBadRows = (path, rows) =>
  save(`${path.replace(/\.\w+$/, "")}-${t("page_set_aside_suffix")}.csv`, rows);

/** A row that only waits for its badge's holder needs no mending. @type {(file: LoadedFile, badges: Badge[]) => Child} */
function badRows({ path, set_aside, first_set_aside, set_aside_rows }, badges) {
  const faulty = first_set_aside.filter(({ reason }) => !badges.some((it) => reason.startsWith(`"${it.cracha}"`)));
  const rows = faulty.map(({ line, reason }) => [line, h("div", { class: "prose" }, reason)]);
  const isAccountedFor =
    set_aside === first_set_aside.length || set_aside === badges.reduce((n, it) => n + it.batidas, 0);
  return (
    (rows.length > 0 || !isAccountedFor) && [
      notice("warn", t("page_rows_set_aside", { path, count: number(set_aside) })),
      h("div", { class: "tall" }, wideTable([`#${t("page_line")}`, t("page_reason")], rows)),
      set_aside_rows && row(action(t("page_save_bad_rows", { path }), () => saveBadRows(path, set_aside_rows))),
    ]
  );
}

/** @type {(effect: Loading) => Child} */
export function load(effect) {
  const { files, changes, notices } = effect;
  const figures = ["total_hora_extra_minutos", "total_atraso_minutos", "batidas_incompletas"];
  const moved = changes.map(({ equipe, mes, antes, depois }) => [
    equipe,
    monthName(mes),
    ...sides(figures, antes, depois),
  ]);
  /** @type {(file: LoadedFile) => Child} */
  const about = ({ path, kind, cobre }) =>
    h(
      "div",
      { class: "stack" },
      path,
      h(
        "small",
        {},
        word(`file_${kind}`),
        cobre.length > 0 && ` · ${span(cobre[0].inicio, cobre[cobre.length - 1].fim)}`,
      ),
    );
  return [
    wideTable(
      [t("page_file"), `#${t("page_to_load")}`, `#${t("page_unchanged")}`, `#${t("page_set_aside")}`],
      files.map((file) => [about(file), ...[file.loaded, file.unchanged, file.set_aside].map(number)]),
    ),
    files.map((file) => badRows(file, effect.crachas_desconhecidos)),
    sideEffects(effect),
    notices.length > 0 && notice("", bullets(notices)),
    moves(effect),
    moved.length > 0 &&
      h(
        "div",
        { class: "tall" },
        wideTable([t("page_team"), t("page_month"), ...figures.map((name) => `#${word(name)}`)], moved),
      ),
  ];
}

/** @type {(effect: Mending) => Layout} */
export function mending(effect) {
  const { desfeita, alteracao, frase, campos = [], removidos, justificativa } = effect;
  /** @type {(value: string) => string} */
  const shown = (value) => (/^\d{4}-\d\d-\d\d$/.test(value) ? date(value) : value || "–");
  return [
    desfeita ? t("page_card_undo") : word(`file_${alteracao}`),
    [
      h("p", { class: "lines" }, frase),
      facts(campos.map(([name, value]) => [word(name), shown(value)])),
      removidos.length > 0 && notice("warn", t("page_people_removed", { count: removidos.length })),
      moves(effect),
      sideEffects({ ...effect, crachas_desconhecidos: desfeita ? effect.crachas_desconhecidos : [] }),
      justificativa && h("p", {}, h("small", {}, `${t("page_reason")}: `), h("q", {}, justificativa)),
    ],
  ];
}
