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
    field(t("page_decision_reason"), "justificativa", { required: true, maxlength: 500 }),
    !isRefused && primary(word("aprovar"), { name: "tool", value: "aprovar_ajuste" }),
    h("button", { name: "tool", value: "rejeitar_ajuste" }, word("rejeitar")),
  );
  return h(
    "article",
    { class: "panel", "aria-label": t("page_correction_number", { id: ajuste_id }) },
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
      ? muted(t("page_waits_for_approver"))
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
    h("div", {}, muted(t("page_from_agent", { proposer })), cardView(card, refresh)),
  );
  /** @type {(title: string, count: number, items: Child) => Child} */
  const group = (title, count, items) =>
    count > 0 && [h("h2", {}, title, " ", h("span", { class: "badge" }, count)), h("div", { class: "items" }, items)];
  if (held.length + queue.total + requests.total === 0) return empty(t("page_nothing_waits"));
  return [
    group(t("page_awaiting_confirmation"), held.length, waiting),
    group(
      t("page_requests"),
      requests.total,
      await Promise.all(requests.solicitacoes.map((request) => requestItem(request, contents))),
    ),
    group(t("page_corrections"), queue.total, corrections),
    pages("approvals", params, queue.total > end),
  ];
}
