// Loading files. Where Ponto cannot read one, it asks what it lacks, and tries again with the answer.

import { faultOf, look } from "./api.js";
import { done, propose } from "./cards.js";
import { fill, h, save } from "./dom.js";
import { date } from "./format.js";
import { choice, field, form, select } from "./forms.js";
import { action, folded, muted, popup, primary, row, wideTable } from "./parts.js";
import { t, word } from "./words.js";

/** The columns that each kind of table may have. @type {Record<string, string[]>} */
const COLUMNS = {
  marcacoes: ["badge", "id", "person", "date", "time", "punches", "start", "end", "direction"],
  colaboradores: [
    "id",
    "nome",
    "equipe",
    "cargo",
    "gestor_id",
    "email",
    "cpf",
    "pis",
    "cracha",
    "jornada",
    "admissao",
    "demissao",
    "vigencia",
    "contrato",
    "estabelecimento",
    "acordo",
  ],
  afastamentos: ["colaborador_id", "tipo", "inicio", "fim"],
  escalas: ["colaborador_id", "data", "jornada"],
  saldos: ["colaborador_id", "data", "saldo", "vencimento"],
};
const TEMPLATES = ["colaboradores", "batidas", "afastamentos", "escalas", "saldos"];

/** @type {(table: UnreadTable, retry: (answers: Partial<Answers>) => Promise<void>) => void} */
function askForColumns({ path, kind: guessed, columns, header_line, mapping }, retry) {
  const headings = columns.map(({ heading }) => heading.toLowerCase());
  // By position it would fit every table of this width.
  const isByHeading =
    header_line != null &&
    new Set(headings).size === headings.length &&
    headings.every((it) => /^[^$]*\p{L}[^$]*$/u.test(it));
  const list = h("div", { class: "whole" });
  /** @type {(kind: string) => void} */
  const show = (kind) => {
    const rows = columns.map(({ position, heading, samples, guess }) => {
      const name = heading || t("page_column_number", { position });
      const keys = [...new Set([...COLUMNS[kind], ...(guess && kind === guessed ? [guess] : [])])];
      const options = [["", t("page_not_used")], ...keys.map((key) => [key, word(key)])];
      return [
        h("b", {}, name),
        h("small", { class: "prose narrow" }, samples.join(" · ")),
        select({ name: position, "aria-label": name }, options, guess),
      ];
    });
    fill(list, wideTable([t("page_column"), t("page_samples"), t("page_what_it_is")], rows));
  };
  const kinds = choice(
    t("page_file_has"),
    "kind",
    Object.keys(COLUMNS).map((kind) => [kind, word(`file_${kind}`)]),
    guessed,
  );
  kinds.addEventListener("change", ({ target }) => show(/** @type {HTMLSelectElement} */ (target).value));
  show(guessed in COLUMNS ? guessed : "marcacoes");
  /** @type {(fields: Fields) => Promise<void>} */
  const submit = ({ kind, ...chosen }) => {
    /** @type {Record<string, (string | number)[]>} */
    const keys = {};
    for (const { position, heading } of columns.filter((it) => chosen[it.position])) {
      keys[chosen[position]] = [...(keys[chosen[position]] ?? []), isByHeading ? heading : position];
    }
    const name = mapping.match(/^\[mappings\.(\w+)/)?.[1] ?? "upload";
    return retry({ mappings: { [name]: { kind, ...(!isByHeading && { columns: columns.length }), ...keys } } });
  };
  popup(
    t("page_match_columns", { path }),
    muted(t("page_match_columns_advice")),
    form(submit, kinds, list, primary(t("page_preview"))),
  );
}

/** @type {(table: { path: string, ambiguous_date: string }, retry: (answers: Partial<Answers>) => Promise<void>) => void} */
function askForOrder({ path, ambiguous_date: cell }, retry) {
  const [one, two, year] = (cell.match(/\d+/g) ?? []).map(Number);
  /** @type {(day: number, month: number) => string} */
  const said = (day, month) => date(new Date(Date.UTC(year < 100 ? 2000 + year : year, month - 1, day)).toISOString());
  popup(
    t("page_which_date", { cell }),
    muted(t("page_which_date_advice", { path })),
    form(
      ({ order }) => retry({ day_first: { [path]: order === "day" } }),
      primary(t("page_day_first", { date: said(one, two) }), { name: "order", value: "day" }),
      h("button", {}, t("page_month_first", { date: said(two, one) })),
    ),
  );
}

/** @type {(files: FormData, answers: Answers, then: Then, asked?: string) => Promise<void>} */
async function upload(files, answers, then, asked) {
  files.set("answers", JSON.stringify(answers));
  try {
    await propose("/api/uploads/data", files, then);
  } catch (error) {
    const { table, ...fault } = faultOf(error);
    if (!table) throw error;
    const question = `${"columns" in table} ${table.path}`;
    if (question === asked) {
      throw new Error(fault.message, { cause: { ...fault, hint: t("page_check_the_columns") } });
    }
    /** @type {(more: Partial<Answers>) => Promise<void>} */
    const retry = ({ mappings, day_first }) =>
      upload(
        files,
        { mappings: { ...answers.mappings, ...mappings }, day_first: { ...answers.day_first, ...day_first } },
        then,
        question,
      );
    if ("columns" in table) askForColumns(table, retry);
    else askForOrder(table, retry);
  }
}

/** @type {(kinds?: string[], then?: Then) => Child} */
export function uploader(kinds = TEMPLATES, then = done) {
  /** @type {(kind: string) => HTMLElement} */
  const template = (kind) =>
    action(word(`file_${kind}`), async () => save(`${kind}.csv`, await look("template", { kind })));
  return [
    form(
      (_, files) => upload(files, { mappings: {}, day_first: {} }, then),
      field(t("page_files"), "file", { type: "file", multiple: true, required: true }),
      primary(t("page_preview")),
    ),
    folded(t("page_templates"), row(kinds.map(template))),
  ];
}
