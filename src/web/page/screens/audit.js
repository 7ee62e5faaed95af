// Who did what, newest first.

import { read } from "../api.js";
import { h, link } from "../dom.js";
import { moment } from "../format.js";
import { anyOf, choice, dateField, filters, personField } from "../forms.js";
import { badge, empty, folded, orFailure, panel, verbatim, wideTable } from "../parts.js";
import { t, word } from "../words.js";

const KINDS = [
  "carga",
  "solicitacao",
  "aprovacao",
  "rejeicao",
  "andamento",
  "fechamento",
  "reabertura",
  "regras",
  "documento",
  "acesso",
  "ciencia",
  "consulta",
];

/** @type {(params: Fields) => Promise<Child>} */
async function trail(params) {
  const { registros, truncated } = await read("consultar_auditoria", params);
  const rows = registros.map(
    ({ quando, tipo, quem, quem_nome, via, confirmacao, resumo, detalhe, hash, colaborador_id }) => [
      moment(quando),
      badge(tipo),
      quem == null
        ? t("page_operator")
        : h("div", { class: "stack" }, quem_nome, h("small", {}, `${word("id")} ${quem}`)),
      h("small", {}, [via, confirmacao && word(confirmacao)].filter(Boolean).join(", ")),
      h(
        "div",
        { class: "prose" },
        folded(
          [resumo, colaborador_id && h("small", {}, ` ${word("id")} ${colaborador_id}`)],
          verbatim(JSON.stringify({ detalhe, hash }, null, 2)),
        ),
      ),
    ],
  );
  if (rows.length === 0) return empty(t("page_no_entry_matches"));
  const older = link("audit", { ...params, antes_de: registros[registros.length - 1].quando });
  return [
    panel(null, wideTable([t("page_when"), t("page_kind"), t("page_who"), t("page_how"), t("page_what")], rows)),
    truncated && h("div", { class: "row" }, h("a", { class: "button", href: older }, t("page_older"))),
  ];
}

/** @type {(view: View) => Promise<Child>} */
export default async function audit({ contents, params }) {
  return [
    filters(
      "audit",
      choice(t("page_kind"), "tipo", anyOf(KINDS), params.tipo),
      contents.people > 1 && personField("nome_colaborador", params.nome_colaborador),
      dateField(t("page_changes_to_day"), "dia", params.dia),
      dateField(t("page_made_from"), "data_inicio", params.data_inicio),
      dateField(t("page_made_until"), "data_fim", params.data_fim),
    ),
    await orFailure(trail(params)),
  ];
}
