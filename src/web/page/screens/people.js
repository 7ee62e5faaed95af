// The staff: finding someone, and all that is on their record.

import { look, read, send } from "../api.js";
import { mend, write } from "../cards.js";
import { go, h, link, refresh } from "../dom.js";
import { date, moment, span } from "../format.js";
import { choice, dateField, field, filters, form, named, personField } from "../forms.js";
import { leaveForm } from "../leave.js";
import {
  action,
  badge,
  empty,
  facts,
  muted,
  notice,
  orFailure,
  pages,
  panel,
  popup,
  primary,
  row,
  toast,
  wideTable,
} from "../parts.js";
import { t, word } from "../words.js";

/** @type {StaffColumn[]} */
const COLUMNS = [
  "nome",
  "equipe",
  "cargo",
  "gestor",
  "jornada",
  "estabelecimento",
  "acordo",
  "cracha",
  "email",
  "cpf",
  "pis",
  "contrato",
  "admissao",
  "demissao",
];

/** @type {(row: StaffRow, column: StaffColumn) => string | null} */
function shown(staffRow, column) {
  const value = staffRow[column];
  return value && ["admissao", "demissao"].includes(column) ? date(value) : value;
}

/** @type {(contents: Contents, now: Partial<StaffRow>) => Child} */
function staffFields({ jornadas, estabelecimentos, acordos, equipes }, now) {
  /** @type {Partial<Record<StaffColumn, string[]>>} */
  const names = { jornada: jornadas, estabelecimento: estabelecimentos, acordo: acordos };
  return [
    COLUMNS.map((column) => {
      const [label, value, options] = [word(column), now[column], names[column]];
      if (column === "gestor") return personField(column, value, false, label);
      if (["admissao", "demissao"].includes(column)) return dateField(label, column, value);
      if (options)
        return (
          options.length > 0 &&
          choice(label, column, [["", "–"], ...named([...new Set([...options, value ?? options[0]])])], value)
        );
      return field(label, column, {
        value,
        required: ["nome", "equipe"].includes(column),
        list: column === "equipe" && "teams",
        autocomplete: "off",
      });
    }),
    h(
      "datalist",
      { id: "teams" },
      equipes.map((value) => h("option", { value })),
    ),
  ];
}

/** Those that differ from `now`, as the staff file names them. @type {(data: FormData, now: Partial<StaffRow>) => Promise<string[][]>} */
async function changedFields(data, now) {
  const typed = COLUMNS.filter((column) => data.has(column)).map((column) => ({
    column,
    value: String(data.get(column)).trim(),
  }));
  const changed = typed.filter(({ column, value }) => value !== (now[column] ?? ""));
  return Promise.all(
    changed.map(async ({ column, value }) =>
      column === "gestor"
        ? ["gestor_id", value && (await look("record", { person: value })).colaborador.id]
        : [column, value],
    ),
  );
}

/** @type {(contents: Contents) => HTMLElement} */
export function addPerson(contents) {
  const label = t("page_add_person");
  /** @type {(fields: Fields, data: FormData) => Promise<void>} */
  const submit = async ({ id }, data) => {
    const person = id.trim();
    const then = () => {
      toast(t("page_done"));
      go("people", { person });
    };
    return mend({ AddPerson: { id: person, fields: await changedFields(data, {}) } }, then);
  };
  return action(label, () =>
    popup(
      label,
      form(
        submit,
        field(word("id"), "id", { required: true, autofocus: true }),
        staffFields(contents, {}),
        h("div", { class: "whole" }, primary(t("page_preview"))),
      ),
    ),
  );
}

/** @type {(contents: Contents, record: StaffRecord) => void} */
function edit(contents, { colaborador: who, cadastro, em_vigor }) {
  const now = cadastro[em_vigor];
  /** @type {(fields: Fields, data: FormData) => Promise<void>} */
  const submit = async ({ vigencia }, data) => {
    const fields = await changedFields(data, now);
    if (fields.length === 0) throw new Error("", { cause: { message: t("page_nothing_changed") } });
    return mend({ SetPerson: { person: who.id, fields: vigencia ? [...fields, ["vigencia", vigencia]] : fields } });
  };
  popup(
    who.nome,
    form(
      submit,
      staffFields(contents, now),
      h(
        "div",
        { class: "whole fields" },
        dateField(word("vigencia"), "vigencia"),
        h("small", { class: "grows" }, t("page_since_advice")),
      ),
      primary(t("page_preview")),
    ),
  );
}

/** @type {(rows: StaffRow[]) => Child} */
function history(rows) {
  const changes = rows.map((it, place) => {
    const changed = COLUMNS.filter((column) => place > 0 && it[column] !== rows[place - 1][column]);
    const words = changed.map(
      (column) => `${word(column)}: ${shown(rows[place - 1], column) ?? "–"} → ${shown(it, column) ?? "–"}`,
    );
    return [
      it.vigencia ? date(it.vigencia) : t("page_from_the_start"),
      h("div", { class: "prose" }, place > 0 ? words.join("; ") : `${it.equipe} · ${it.jornada}`),
    ];
  });
  return (
    rows.length > 1 && panel(t("page_history"), wideTable([word("vigencia"), t("page_what")], changes.toReversed()))
  );
}

/** @type {(record: StaffRecord) => Child} */
function leaves({ colaborador: who, afastamentos }) {
  const rows = afastamentos.map(({ tipo, inicio, fim, meio_periodo, solicitado }) => [
    [badge(tipo), meio_periodo && ` ${word(meio_periodo)}`],
    span(inicio, fim),
    solicitado
      ? h("a", { href: link("requests", { status: "aprovado" }) }, word("solicitacao"))
      : action(t("page_remove"), () => mend({ RemoveLeave: { person: who.id, kind: tipo, date: inicio } }), {
          class: "link",
        }),
  ]);
  return panel(
    word("file_afastamentos"),
    rows.length > 0 && wideTable([t("page_kind"), t("page_dates"), t("page_actions")], rows),
    leaveForm(who),
  );
}

/** @type {(me: Me, token: string) => Promise<void>} */
async function showLink({ address, is_signed_in }, token) {
  // The first link ends the page's being open, and is always someone's in HR.
  if (!is_signed_in) await send("/login", new URLSearchParams({ token }));
  const url = `${address ?? location.origin}/${link("login", { token })}`;
  const copy = action(t("page_copy"), async () => {
    await navigator.clipboard.writeText(url);
    copy.textContent = t("page_copied");
  });
  popup(
    t("page_sign_in_link"),
    notice("warn", t("page_link_shown_once")),
    h(
      "div",
      { class: "fields" },
      field(t("page_sign_in_link"), "", { readonly: true, value: url }),
      isSecureContext && copy,
    ),
  ).addEventListener("close", refresh);
}

/** @type {(me: Me, record: StaffRecord) => Child} */
function access(me, { colaborador: who, tokens, no_rh }) {
  const isHr = no_rh.length > 0;
  const switchRole = async () => {
    const listed = /** @type {string[]} */ ((await look("settings")).roles.hr ?? []);
    const value = isHr ? listed.filter((entry) => !no_rh.includes(entry)) : [...listed, who.id];
    return write("configure", { edits: [{ path: ["roles", "hr"], value }] });
  };
  return panel(
    word("acesso"),
    tokens.map(({ token_id: id, emitido_em }) =>
      row(
        t("page_link_made", { id, when: moment(emitido_em) }),
        action(t("page_revoke"), () => write("revoke_token", { id }), { class: "link" }),
      ),
    ),
    tokens.length === 0 && muted(t("page_has_no_link")),
    row(
      action(t("page_make_a_link"), () =>
        write("issue_token", { person: who.id }, ({ token }) => showLink(me, token ?? "")),
      ),
      action(isHr ? t("page_take_out_of_hr") : t("page_put_in_hr"), switchRole),
    ),
  );
}

/** @type {(view: View) => Promise<Child>} */
async function record({ me, contents, params }) {
  const answer = await look("record", { person: params.person });
  const { colaborador: who, cadastro, em_vigor, no_rh } = answer;
  return [
    panel(
      null,
      row(
        h("h2", {}, who.nome),
        no_rh.length > 0 && badge("", t("page_hr")),
        h("a", { class: "button end", href: link("timesheet", { person: who.id }) }, t("page_timesheet")),
        action(t("page_edit"), () => edit(contents, answer)),
      ),
      facts([
        [word("id"), who.id],
        ...COLUMNS.slice(1).map(
          (column) => /** @type {[string, Child]} */ ([word(column), shown(cadastro[em_vigor], column)]),
        ),
      ]),
    ),
    history(cadastro),
    leaves(answer),
    access(me, answer),
  ];
}

/** @type {(view: View) => Promise<Child>} */
async function directory({ contents, params }) {
  const { colaboradores, sugestoes, truncated } = await read("buscar_colaborador", {
    consulta: params.q,
    pagina: Number(params.page ?? 1),
  });
  const rows = [...colaboradores, ...sugestoes].map(({ id, nome, equipe, cargo, gestor, demissao }) => [
    [
      h("a", { href: link("people", { person: id }) }, nome),
      " ",
      demissao && demissao < contents.today && badge("", t("page_has_left")),
    ],
    h("small", {}, id),
    equipe,
    cargo,
    gestor?.nome,
  ]);
  return [
    rows.length > 0
      ? panel(null, wideTable(["nome", "id", "equipe", "cargo", "gestor"].map(word), rows))
      : empty(t("page_nobody_matches")),
    pages("people", params, truncated),
  ];
}

/** @type {(view: View) => Promise<Child>} */
export default async function people(view) {
  const placeholder = t("page_people_placeholder");
  return [
    filters(
      "people",
      field(t("page_search"), "q", { type: "search", value: view.params.q, placeholder, class: "wide" }),
    ),
    !view.params.person && row(addPerson(view.contents)),
    await orFailure((view.params.person ? record : directory)(view)),
  ];
}
