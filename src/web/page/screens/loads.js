// What has been loaded, what it leaves to mend, and taking it back.

import { look, read } from "../api.js";
import { call, mend } from "../cards.js";
import { h, link } from "../dom.js";
import { saveBadRows } from "../effects/loads.js";
import { moment, number, span } from "../format.js";
import { choice, dateField, form, named, personField, reasonField } from "../forms.js";
import {
  action,
  badge,
  empty,
  folded,
  muted,
  notice,
  pages,
  panel,
  popup,
  primary,
  row,
  verbatim,
  wideTable,
} from "../parts.js";
import { uploader } from "../upload.js";
import { t, word } from "../words.js";

/** @type {(ranges: DateRange[]) => string} */
const covered = (ranges) => ranges.map(({ inicio, fim }) => span(inicio, fim)).join("; ");

/** Its folder is the server's. @type {(path: string) => string} */
const nameOf = (path) => path.replace(/^.*[\\/]/, "");

/** @type {(badge: string) => void} */
function decideBadge(badge) {
  popup(
    `${word("cracha")} ${badge}`,
    form(
      ({ person, from, to }) => mend({ DecideBadge: { badge, person, from, to } }),
      personField("person", null, true),
      dateField(t("page_from"), "from"),
      dateField(t("page_to"), "to"),
      primary(t("page_preview")),
    ),
    muted(t("page_badge_advice")),
    row(action(t("page_dismiss_badge"), () => mend({ DecideBadge: { badge } }))),
  );
}

/** @type {(answer: Reads["badges"]) => Child} */
function badges({ crachas_desconhecidos: all, total, iguais_a_ids: count }) {
  const rows = all.map(({ cracha, batidas, primeira, ultima, motivo }) => [
    h("b", {}, cracha),
    number(batidas),
    span(primeira, ultima),
    h("small", { class: "prose narrow" }, motivo),
    action(t("page_whose_is_it"), () => decideBadge(cracha), { class: "link" }),
  ]);
  return (
    total > 0 &&
    panel(
      [t("page_unknown_badges"), " ", badge("pendente", number(total))],
      count > 0 &&
        notice(
          "warn",
          row(
            t("page_badges_are_ids", { count }),
            action(t("page_use_ids"), () => mend("UseIdsAsBadges"), { class: "primary" }),
          ),
        ),
      h(
        "div",
        { class: "tall" },
        wideTable(
          [word("cracha"), `#${t("page_punches")}`, t("page_dates"), t("page_reason"), t("page_actions")],
          rows,
        ),
      ),
    )
  );
}

/** @type {(answer: Reads["sources"]) => Child} */
function sources({ fontes, sem_fonte }) {
  const which = () => choice(t("page_source"), "source", named(fontes.map(({ nome }) => nome)));
  const rows = fontes.map((it) => [
    it.nome,
    h("div", { class: "prose" }, covered(it.cobre)),
    number(it.arquivos),
    number(it.colaboradores.length),
  ]);
  const names =
    sem_fonte
      .slice(0, 20)
      .map(({ nome }) => nome)
      .join(", ") + (sem_fonte.length > 20 ? "…" : "");
  return (
    fontes.length > 0 &&
    panel(
      t("page_sources"),
      muted(t("page_sources_advice")),
      wideTable([t("page_source"), t("page_covers"), `#${t("page_files")}`, `#${t("page_people")}`], rows),
      sem_fonte.length > 0 && notice("warn", t("page_with_no_source", { names })),
      folded(
        t("page_change_cover"),
        form(
          ({ source, start, end, covers }) =>
            mend({ Cover: { source, dates: { start, end }, is_covered: Boolean(covers) } }),
          which(),
          dateField(t("page_from"), "start", null, true),
          dateField(t("page_to"), "end", null, true),
          h("button", { name: "covers", value: "yes" }, t("page_was_collected")),
          h("button", {}, t("page_was_down")),
        ),
      ),
      folded(
        t("page_assign_source"),
        form(
          (fields) => mend({ AssignSource: fields }),
          personField("person", null, true),
          which(),
          dateField(t("page_from"), "from"),
          h("button", {}, t("page_preview")),
        ),
      ),
    )
  );
}

/** @type {(carga_id: number, arquivo?: string) => void} */
function undo(carga_id, arquivo) {
  popup(
    t("page_card_undo"),
    form(
      ({ justificativa }) => call("desfazer_carga", { carga_id, arquivo, justificativa }),
      reasonField(t("page_reason"), "justificativa"),
      primary(t("page_preview")),
    ),
  );
}

/** @type {(file: ListedFile) => Promise<void>} */
async function showBadRows(file) {
  const [path, rows] = [nameOf(file.path), await look("set_aside", { sha256: file.sha256 })];
  popup(path, verbatim(rows), row(action(t("page_save_bad_rows", { path }), () => saveBadRows(path, rows))));
}

/** @type {(load: ListedLoad) => HTMLElement} */
function loadItem({ carga_id: id, status, quando, quem_nome, justificativa, arquivos, total_arquivos }) {
  const title = t("page_load_number", { id });
  /** @type {(file: ListedFile) => Child} */
  const line = (file) =>
    row(
      file.desfeita ? h("s", {}, nameOf(file.path)) : nameOf(file.path),
      h(
        "small",
        {},
        [
          word(`file_${file.kind}`),
          covered(file.cobre),
          file.sha256 && t("page_rows_read", { count: number(file.read) }),
        ]
          .filter(Boolean)
          .join(" · "),
      ),
      file.desfeita?.justificativa && h("q", {}, file.desfeita.justificativa),
      file.set_aside > 0 &&
        !file.desfeita &&
        action(`${t("page_set_aside")}: ${number(file.set_aside)}`, () => showBadRows(file), { class: "link" }),
      total_arquivos > 1 &&
        file.pode_desfazer &&
        action(t("page_undo_file"), () => undo(id, file.path), { class: "link end" }),
    );
  return h(
    "article",
    { class: "inset", "aria-label": title },
    row(
      h("h3", {}, title),
      badge(status),
      h("small", {}, quando && `${moment(quando)} · `, quem_nome ?? t("page_operator")),
      justificativa && h("q", {}, justificativa),
      arquivos.some((file) => file.pode_desfazer) && action(t("page_undo"), () => undo(id), { class: "end" }),
    ),
    arquivos.map(line),
    total_arquivos > arquivos.length &&
      h(
        "a",
        { href: link("loads", { load: String(id) }) },
        t("page_more_files", { count: total_arquivos - arquivos.length }),
      ),
  );
}

/** @type {(view: View) => Promise<Child>} */
export default async function loads({ contents, params }) {
  const [waiting, known, { cargas, truncated }] = await Promise.all([
    look("badges", { page: 1 }),
    look("sources"),
    read("listar_cargas", { carga_id: Number(params.load) || undefined, pagina: Number(params.page ?? 1) }),
  ]);
  const history = panel(
    t("page_history"),
    cargas.length > 0 ? cargas.map(loadItem) : empty(t("page_none_yet")),
    pages("loads", params, truncated),
  );
  if (params.load) return history;
  return [
    contents.is_synthetic
      ? notice("", t("page_synthetic_takes_no_files"))
      : panel(t("page_load_files"), muted(t("page_loads_advice")), uploader()),
    badges(waiting),
    sources(known),
    history,
  ];
}
