// Leave, work abroad, trips and tickets: checking one, opening it, and taking it on.

import { ask, faultOf, read } from "../api.js";
import { findings, propose, requestInWords } from "../cards.js";
import { fill, h, save } from "../dom.js";
import { moment, number } from "../format.js";
import {
  anyOf,
  badge,
  choice,
  empty,
  field,
  filters,
  folded,
  form,
  pages,
  panel,
  personField,
  primary,
  table,
} from "../parts.js";
import { t, word } from "../words.js";

const STATUSES = ["pendente", "aprovado", "rejeitado", "retirado", "reservado", "aberto", "em_andamento", "resolvido"];

/** @type {(request: Opened, contents: Contents) => string[]} */
function stepsOf({ status, tipo, colaborador }, { me, is_hr }) {
  const isOthers = me?.id !== colaborador.id;
  const isOpenTicket = status === "aberto" || status === "em_andamento";
  return Object.entries({
    aprovar: status === "pendente" && isOthers,
    rejeitar: status === "pendente" && isOthers,
    reservar: status === "aprovado" && tipo === "viagem",
    comentar: isOpenTicket,
    assumir: status === "aberto" && is_hr && isOthers,
    resolver: isOpenTicket && is_hr && isOthers,
    retirar: !["rejeitado", "retirado", "resolvido"].includes(status),
  }).flatMap(([step, isOffered]) => (isOffered ? [step] : []));
}

/** @type {(solicitacao_id: number) => Promise<void>} */
async function saveDraft(solicitacao_id) {
  save(`solicitacao-${solicitacao_id}.eml`, "message/rfc822", (await read("rascunhar_email", { solicitacao_id })).eml);
}

/** Its checks as they stand today, and whether this person may waive those that fail. @type {(id: number) => Promise<[Child, boolean]>} */
async function checksOf(solicitacao_id) {
  const approval = { solicitacao_id, decisao: "aprovar", justificativa: "preview" };
  /** @type {(excecao: boolean) => Promise<Requesting | Fault>} */
  const preview = (excecao) => ask("/api/previews/decidir_solicitacao", { ...approval, excecao }).catch(faultOf);
  const plain = await preview(false);
  if (!("code" in plain)) return [plain.verificacao && folded(t("page_checks"), findings(plain.verificacao)), false];
  const mayWaive = plain.code === "check_failed" && !("code" in (await preview(true)));
  return [h("p", { class: "notice warn" }, plain.message), mayWaive];
}

/** @type {(request: Opened, contents: Contents) => Promise<HTMLElement>} */
export async function requestItem(request, contents) {
  const { id, colaborador, status, motivo, historico, reserva_ate, reserva_expirada } = request;
  const steps = stepsOf(request, contents);
  const [checks, mayWaive] = steps.includes("aprovar") ? await checksOf(id) : [];
  const latest = historico.length > 1 && historico.at(-1);
  const next = form(
    ({ excecao, ...fields }) =>
      propose("/api/tools/decidir_solicitacao", {
        ...fields,
        solicitacao_id: id,
        excecao: Boolean(excecao) && fields.decisao === "aprovar",
      }),
    field(t("page_decision_reason"), "justificativa", { required: true, maxlength: 500 }),
    steps.map((value) =>
      h("button", { name: "decisao", value, class: ["aprovar", "reservar"].includes(value) && "primary" }, word(value)),
    ),
    mayWaive &&
      h(
        "label",
        { class: "row whole" },
        h("input", { type: "checkbox", name: "excecao" }),
        t("page_approve_as_exception"),
      ),
  );
  return h(
    "article",
    { class: "panel", "aria-label": `${word("solicitacao")} ${id}` },
    h(
      "div",
      { class: "row" },
      h("h3", {}, colaborador.nome),
      h("small", {}, `#${id}`),
      badge(status),
      reserva_expirada && badge(t("page_hold_expired")),
    ),
    h("p", {}, requestInWords(request)),
    motivo && h("p", {}, h("q", {}, motivo)),
    latest && h("p", {}, h("small", {}, `${word(latest.status)}: `), h("q", {}, latest.texto)),
    reserva_ate &&
      !reserva_expirada &&
      ["pendente", "aprovado"].includes(status) &&
      h("small", {}, t("page_fare_held_until", { moment: moment(reserva_ate) })),
    checks,
    folded(
      t("page_history"),
      h(
        "ul",
        {},
        historico.map((step) =>
          h(
            "li",
            {},
            h("small", {}, moment(step.quando)),
            ` ${word(step.status)} `,
            step.texto && h("q", {}, step.texto),
          ),
        ),
      ),
      form(() => saveDraft(id), h("button", {}, t("page_draft_email"))),
    ),
    steps.length > 0 && next,
  );
}

/** @type {(contents: Contents) => HTMLElement} */
function newRequest({ me, people }) {
  /** @type {(label: string, name: string, required?: boolean) => HTMLElement} */
  const day = (label, name, required = true) => field(label, name, { type: "date", required });
  const [from, to] = [day(t("page_from"), "data_inicio"), day(t("page_to"), "data_fim")];
  const since = day(t("page_from"), "data_inicio", false);
  /** @type {Record<string, Child>} */
  const kinds = {
    ferias: [from, to, choice(t("page_length"), "meio_periodo", [["", t("page_whole_days")], ["manha"], ["tarde"]])],
    exterior: [from, to, field(word("country"), "pais")],
    parental: [from, to],
    remoto: since,
    beneficio: since,
    viagem: [
      field(t("page_destination"), "destino", { required: true }),
      from,
      field(word("fare"), "tarifa", { placeholder: t("page_cheapest_fare") }),
    ],
    chamado: field(word("category"), "categoria", { required: true, placeholder: "folha, ponto, outro…" }),
  };
  const [inputs, verdict] = [h("div", { class: "contents" }, kinds.ferias), h("div", { "aria-live": "polite" })];
  const kind = choice(
    t("page_kind"),
    "tipo",
    Object.keys(kinds).map((name) => [name]),
  );
  kind.addEventListener("change", ({ target }) => {
    fill(inputs, kinds[/** @type {HTMLSelectElement} */ (target).value]);
    fill(verdict);
  });
  const asking = form(
    async ({ open, ...fields }) => {
      fill(verdict);
      if (open) return propose("/api/tools/abrir_solicitacao", fields);
      const verdicts = await read("verificar_solicitacao", fields);
      const fares = verdicts.opcoes.map((fare) => [
        fare.id,
        `${fare.origem} → ${fare.destino}`,
        fare.companhia,
        number(fare.valor),
      ]);
      fill(
        verdict,
        findings(verdicts),
        fares.length > 0 && table([word("fare"), t("page_route"), t("page_carrier"), `#${t("page_price")}`], fares),
      );
    },
    kind,
    (people > 1 || !me) && personField("colaborador", me?.nome, true),
    inputs,
    h("div", { class: "whole" }, field(t("page_reason"), "motivo", { maxlength: 500 })),
    h("button", {}, t("page_check_the_rules")),
    primary(t("page_open_the_request"), { name: "open", value: "yes" }),
  );
  return panel(t("page_new_request"), asking, verdict);
}

/** @type {(view: View) => Promise<Child>} */
export default async function requests({ contents, params }) {
  const { solicitacoes, truncated } = await read("listar_solicitacoes", {
    status: params.status,
    pagina: Number(params.page ?? 1),
  });
  return [
    newRequest(contents),
    filters("requests", choice(t("page_status"), "status", anyOf(STATUSES), params.status)),
    solicitacoes.length > 0
      ? h("div", { class: "items" }, await Promise.all(solicitacoes.map((request) => requestItem(request, contents))))
      : empty(t("page_no_requests")),
    pages("requests", params, truncated),
  ];
}
