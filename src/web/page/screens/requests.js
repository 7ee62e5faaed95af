// Leave, work abroad, trips and tickets: checking one, opening it, and taking it on.

import { look, read } from "../api.js";
import { call, done } from "../cards.js";
import { fill, h, save } from "../dom.js";
import { findings, requestInWords, waived } from "../effects/requests.js";
import { moment, number } from "../format.js";
import {
  anyOf,
  choice,
  dateField,
  either,
  field,
  filters,
  form,
  named,
  personField,
  reasonField,
  tick,
} from "../forms.js";
import { keep } from "../kept.js";
import { action, badge, empty, folded, pages, panel, primary, row, table } from "../parts.js";
import { t, word } from "../words.js";

const STATUSES = ["pendente", "aprovado", "rejeitado", "retirado", "reservado", "aberto", "em_andamento", "resolvido"];

/** @type {(solicitacao_id: number) => Promise<void>} */
async function saveDraft(solicitacao_id) {
  save(`solicitacao-${solicitacao_id}.eml`, (await read("rascunhar_email", { solicitacao_id })).eml);
}

/** @type {(step: Opened["historico"][0]) => HTMLElement} */
function happened({ status, quem_nome, quando, texto, excecoes }) {
  const who = t("page_decided_by", {
    status: word(status),
    name: quem_nome ?? t("page_operator"),
    when: moment(quando),
  });
  return h("li", {}, h("small", {}, who, texto && ": "), texto && h("q", {}, texto), waived(excecoes));
}

/** @type {(request: Opened) => HTMLElement} */
export function requestItem(request) {
  const {
    id,
    colaborador,
    status,
    motivo,
    historico,
    reserva_ate,
    reserva_expirada,
    passos,
    exige_excecao,
    verificacao,
  } = request;
  const [first, ...later] = historico;
  const hasFailed = verificacao?.findings.some((it) => it.status === "fail");
  /** @type {(fields: Fields) => Promise<void>} */
  const decide = ({ excecao, ...fields }) =>
    call(
      "decidir_solicitacao",
      { ...fields, solicitacao_id: id, excecao: Boolean(excecao) && fields.decisao === "aprovar" },
      (result) => {
        keep(`request ${id}`, "");
        done(result);
      },
    );
  const buttons = passos.map((value) =>
    h(
      "button",
      {
        name: "decisao",
        value,
        class: ["aprovar", "reservar"].includes(value) && "primary",
        disabled: value === "aprovar" && exige_excecao,
      },
      word(value),
    ),
  );
  /** @type {(event: { target: HTMLInputElement }) => unknown} */
  const onchange = ({ target }) => buttons[passos.indexOf("aprovar")].toggleAttribute("disabled", !target.checked);
  const renew = () => {
    const { tipo, destino, data_inicio, tarifa } = request;
    return call("abrir_solicitacao", {
      tipo,
      colaborador: colaborador.id,
      destino,
      data_inicio,
      tarifa: tarifa?.id,
      motivo,
    });
  };
  const isHeld = ["pendente", "aprovado"].includes(status);
  return h(
    "article",
    { class: "panel", "aria-label": `${word("solicitacao")} ${id}` },
    row(
      h("h3", {}, colaborador.nome),
      h("small", {}, `#${id}`),
      badge(status),
      isHeld && reserva_expirada && badge("pendente", t("page_hold_expired")),
    ),
    h("p", {}, requestInWords(request)),
    h(
      "ul",
      { class: "history" },
      first &&
        h(
          "li",
          {},
          h(
            "small",
            {},
            t("page_asked_by", { name: first.quem_nome ?? t("page_operator"), when: moment(first.quando) }),
            motivo && ": ",
          ),
          motivo && h("q", {}, motivo),
        ),
      later.map(happened),
    ),
    isHeld &&
      reserva_ate &&
      !reserva_expirada &&
      h("small", {}, t("page_fare_held_until", { moment: moment(reserva_ate) })),
    verificacao &&
      (hasFailed
        ? findings({ ...verificacao, findings: verificacao.findings.filter((it) => it.status !== "pass") })
        : folded(t("page_checks"), findings(verificacao))),
    passos.length > 0 &&
      form(
        decide,
        exige_excecao &&
          h("div", { class: "whole" }, tick(t("page_approve_as_exception"), { name: "excecao", onchange })),
        reasonField(t("page_decision_reason"), "justificativa", `request ${id}`),
        buttons,
      ),
    row(
      isHeld && reserva_expirada && action(t("page_renew_hold"), renew),
      action(t("page_draft_email"), () => saveDraft(id), { class: "link" }),
    ),
  );
}

/** @type {(contents: Contents, chosen?: string) => HTMLElement} */
function newRequest({ me, people, categorias }, chosen) {
  const from = (required = true) => dateField(t("page_from"), "data_inicio", null, required);
  const dates = () => [from(), dateField(t("page_to"), "data_fim", null, true)];
  /** @type {Record<string, Child>} */
  const kinds = {
    ferias: [
      dates(),
      choice(t("page_length"), "meio_periodo", [["", t("page_whole_days")], ["manha"], ["tarde"]]),
      field(word("dias_abono"), "dias_abono", { type: "number", min: 0, max: 10 }),
    ],
    exterior: [dates(), field(word("country"), "pais")],
    parental: [
      dates(),
      choice(word("category"), "categoria", [["maternidade"], ["paternidade"], ["", word("licenca")]]),
    ],
    remoto: from(false),
    beneficio: from(false),
    viagem: [
      field(t("page_destination"), "destino", { required: true }),
      from(),
      field(word("fare"), "tarifa", { placeholder: t("page_cheapest_fare") }),
    ],
    chamado: choice(word("category"), "categoria", named(categorias)),
  };
  const verdict = h("div", { "aria-live": "polite" });
  let edits = 0;
  const asking = form(
    async ({ open, dias_abono, ...typed }) => {
      const [fields, edition] = [{ ...typed, dias_abono: Number(dias_abono) || undefined }, edits];
      fill(verdict);
      if (open) return call("abrir_solicitacao", fields);
      const verdicts = await read("verificar_solicitacao", fields);
      const fares = verdicts.opcoes.map((fare) => [
        fare.id,
        `${fare.origem} → ${fare.destino}`,
        fare.companhia,
        number(fare.valor),
      ]);
      if (edition !== edits) return;
      fill(
        verdict,
        findings(verdicts),
        fares.length > 0 && table([word("fare"), t("page_route"), t("page_carrier"), `#${t("page_price")}`], fares),
      );
    },
    (people > 1 || !me) && personField("colaborador", me?.nome, true),
    either(
      t("page_kind"),
      "tipo",
      Object.entries(kinds).map(([kind, inputs]) => [kind, word(kind), inputs]),
      chosen,
    ),
    h("div", { class: "whole" }, field(t("page_reason"), "motivo", { maxlength: 500 })),
    h("button", {}, t("page_check_the_rules")),
    primary(t("page_open_the_request"), { name: "open", value: "yes" }),
  );
  asking.addEventListener("input", () => {
    edits++;
    fill(verdict);
  });
  return panel(t("page_new_request"), asking, verdict);
}

/** @type {(view: View) => Promise<Child>} */
export default async function requests({ contents, params }) {
  const { solicitacoes, truncated } = await look("requests", { status: params.status, page: Number(params.page ?? 1) });
  return [
    newRequest(contents, params.kind),
    filters("requests", choice(t("page_status"), "status", anyOf(STATUSES), params.status)),
    solicitacoes.length > 0
      ? h("div", { class: "items" }, solicitacoes.map(requestItem))
      : empty(t("page_no_requests")),
    pages("requests", params, truncated),
  ];
}
