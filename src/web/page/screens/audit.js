// Who did what, newest first.

import { read } from "../api.js";
import { h, link } from "../dom.js";
import { moment } from "../format.js";
import {
  anyOf,
  badge,
  choice,
  empty,
  field,
  filters,
  folded,
  orFailure,
  panel,
  personField,
  verbatim,
  wideTable,
} from "../parts.js";
import { t } from "../words.js";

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
  "consulta",
];

/** @type {(params: Fields) => Promise<Child>} */
async function trail(params) {
  const { registros, truncated } = await read("consultar_auditoria", params);
  const rows = registros.map(({ quando, tipo, quem, quem_nome, via, confirmacao, resumo, detalhe, hash }) => [
    moment(quando),
    badge(tipo),
    quem == null ? t("Operator", "Operador") : quem_nome,
    h("small", {}, [via, confirmacao].filter(Boolean).join(", ")),
    h("div", { class: "prose" }, folded(resumo, verbatim(JSON.stringify({ detalhe, hash }, null, 2)))),
  ]);
  if (rows.length === 0) return empty(t("No entry matches.", "Nenhum registro corresponde."));
  const older = link("audit", { ...params, antes_de: registros[registros.length - 1].quando });
  return [
    panel(
      null,
      wideTable([t("When", "Quando"), t("Kind", "Tipo"), t("Who", "Quem"), t("How", "Como"), t("What", "O quê")], rows),
    ),
    truncated && h("div", { class: "row" }, h("a", { class: "button", href: older }, t("Older", "Mais antigos"))),
  ];
}

/** @type {(view: View) => Promise<Child>} */
export default async function audit({ contents, params }) {
  return [
    filters(
      "audit",
      choice(t("Kind", "Tipo"), "tipo", anyOf(KINDS), params.tipo),
      contents.people > 1 && personField("nome_colaborador", params.nome_colaborador),
      field(t("From", "De"), "data_inicio", { type: "date", value: params.data_inicio }),
      field(t("To", "Até"), "data_fim", { type: "date", value: params.data_fim }),
    ),
    await orFailure(trail(params)),
  ];
}
