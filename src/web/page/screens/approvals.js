// All that waits for a decision or a confirmation.

import { ask, faultOf, read } from "../api.js";
import { beforeAndAfter, cardView, changeInWords, propose } from "../cards.js";
import { h, refresh } from "../dom.js";
import { date } from "../format.js";
import { empty, field, form, muted, pages, person, primary } from "../parts.js";
import { t, word } from "../words.js";
import { requestItem } from "./requests.js";

const PAGE = 20;

/** @type {(correction: Change & { id: number }) => Promise<HTMLElement>} */
async function correctionItem(correction) {
  const { id: ajuste_id, colaborador, data, motivo } = correction;
  /** @type {Correcting | Fault} */
  const preview = await ask("/api/previews/aprovar_ajuste", { ajuste_id, justificativa: "preview" }).catch(faultOf);
  const isRefused = "code" in preview;
  const decision = form(
    ({ tool, justificativa }) => propose(`/api/tools/${tool}`, { ajuste_id, justificativa }),
    field(t("Reason", "Justificativa"), "justificativa", { required: true, maxlength: 500 }),
    !isRefused && primary(word("aprovar"), { name: "tool", value: "aprovar_ajuste" }),
    h("button", { name: "tool", value: "rejeitar_ajuste" }, word("rejeitar")),
  );
  return h(
    "article",
    { class: "panel", "aria-label": `${t("Correction", "Ajuste")} ${ajuste_id}` },
    h(
      "div",
      { class: "row" },
      h("h3", {}, person(colaborador, data.slice(0, 7))),
      h("small", {}, `${colaborador.equipe} · #${ajuste_id}`),
    ),
    h("p", {}, `${date(data)} · ${changeInWords(correction)}`),
    motivo && h("p", {}, h("q", {}, motivo)),
    !isRefused && beforeAndAfter(preview),
    isRefused && preview.code === "forbidden"
      ? muted(t("It waits for a manager or HR.", "Aguarda um gestor ou o RH."))
      : [isRefused && h("p", { class: "notice" }, preview.message), decision],
  );
}

/** The server pages by id. @type {(count: number) => Promise<Tools["listar_ajustes_pendentes"]>} */
export async function firstCorrections(count) {
  const queue = await read("listar_ajustes_pendentes");
  while (queue.truncated && queue.ajustes.length < count) {
    const more = await read("listar_ajustes_pendentes", { apos_id: queue.ajustes.at(-1)?.id });
    queue.ajustes.push(...more.ajustes);
    queue.truncated = more.truncated;
  }
  return queue;
}

/** @type {(view: View) => Promise<Child>} */
export default async function approvals({ contents, params }) {
  const end = PAGE * Number(params.page ?? 1);
  /** @type {Promise<{ proposer: string, card: Card }[]>} */
  const holding = ask("/api/held");
  const [held, queue, requests] = await Promise.all([
    holding,
    firstCorrections(end),
    read("listar_solicitacoes", { status: "pendente" }),
  ]);
  const corrections = await Promise.all(queue.ajustes.slice(end - PAGE, end).map(correctionItem));
  const waiting = held.map(({ proposer, card }) =>
    h("div", {}, muted(`${t("From an agent of", "De um agente de")} ${proposer}`), cardView(card, refresh)),
  );
  /** @type {(title: string, count: number, items: Child) => Child} */
  const group = (title, count, items) =>
    count > 0 && [h("h2", {}, title, " ", h("span", { class: "badge" }, count)), h("div", { class: "items" }, items)];
  if (held.length + queue.total + requests.total === 0) return empty(t("Nothing waits for you.", "Nada aguarda você."));
  return [
    group(t("Waiting for your confirmation", "Aguardando sua confirmação"), held.length, waiting),
    group(
      t("Requests", "Solicitações"),
      requests.total,
      await Promise.all(requests.solicitacoes.map((request) => requestItem(request, contents))),
    ),
    group(t("Corrections", "Ajustes"), queue.total, corrections),
    pages("approvals", params, queue.total > end),
  ];
}
