// All that waits for a decision or a confirmation.

import { ask, look } from "../api.js";
import { call, cardView, done } from "../cards.js";
import { story } from "../corrections.js";
import { monthOf } from "../day.js";
import { fill, h, refresh } from "../dom.js";
import { changeInWords } from "../effects/corrections.js";
import { date } from "../format.js";
import { form, reasonField, tick } from "../forms.js";
import { keep, recall } from "../kept.js";
import { empty, muted, pages, person, primary, row } from "../parts.js";
import { t } from "../words.js";
import { requestItem } from "./requests.js";

/** With a bar that decides all those that are ticked. @type {(contents: Contents, all: Told[]) => Child} */
function corrections(contents, all) {
  const open = all.filter(({ passos }) => passos.includes("rejeitar"));
  const ticked = recall("ticked", /** @type {number[]} */ ([]));
  const count = h("b", { role: "status" });
  const boxes = new Map(
    open.map(({ id }) => {
      const label = t("page_select_correction", { id });
      return [
        id,
        h("input", { type: "checkbox", checked: ticked.includes(id), "aria-label": label, onchange: update }),
      ];
    }),
  );
  const chosen = () => [...boxes].filter(([, box]) => box.checked).map(([id]) => id);
  function update() {
    keep("ticked", chosen());
    fill(count, t("page_selected_count", { count: chosen().length }));
    together.hidden = chosen().length === 0;
  }
  const together = form(
    ({ step, justificativa }) =>
      call(`${step}_ajuste`, { ajuste_ids: chosen(), justificativa }, (result) => {
        keep("together", "");
        done(result);
      }),
    reasonField(t("page_reason_for_all"), "justificativa", "together"),
    primary(t("page_approve_selected"), { name: "step", value: "aprovar" }),
    h("button", { name: "step", value: "rejeitar" }, t("page_reject_selected")),
  );
  /** One that cannot be approved would stop all the others. @type {(event: { target: HTMLInputElement }) => void} */
  const onchange = ({ target }) => {
    for (const [id, box] of boxes)
      box.checked =
        target.checked && open.some((it) => it.id === id && it.previa && !it.previa.suspeita && it.rivais.length === 0);
    update();
  };
  const items = all.map((it) =>
    h(
      "article",
      { class: "panel", "aria-label": t("page_correction_number", { id: it.id }) },
      row(
        boxes.get(it.id),
        h("h3", {}, person(it.colaborador, monthOf(contents, it.data))),
        h("small", {}, `${it.colaborador.equipe} · #${it.id}`),
      ),
      h("p", {}, `${date(it.data)} · `, h("b", {}, changeInWords(it))),
      story(it),
    ),
  );
  update();
  return [
    open.length > 1 && row(tick(t("page_select_plain"), { onchange })),
    h("div", { class: "items" }, items),
    open.length > 0 && h("div", { class: "bar" }, count, together),
  ];
}

/** @type {(view: View) => Promise<Child>} */
export default async function approvals({ contents, params }) {
  /** @type {Promise<{ proposer: string, card: Card }[]>} */
  const holding = ask("/api/held");
  const statuses = contents.is_hr ? ["pendente", "aberto", "em_andamento"] : ["pendente"];
  const [held, queue, requests, ...tickets] = await Promise.all([
    holding,
    look("corrections", { page: Number(params.page ?? 1) }),
    ...statuses.map((status) => look("requests", { status, page: 1 })),
  ]);
  const waiting = held.map(({ proposer, card }) =>
    h(
      "div",
      {},
      muted(t("page_from_agent", { proposer })),
      cardView(card, (result) => (result ? done(result) : refresh())),
    ),
  );
  /** @type {(title: string, count: number, content: Child) => Child} */
  const group = (title, count, content) =>
    count > 0 && [h("h2", {}, title, " ", h("span", { class: "badge" }, count)), content];
  /** @type {(title: string, lists: Reads["requests"][]) => Child} */
  const requestGroup = (title, lists) =>
    group(
      title,
      lists.reduce((sum, { total }) => sum + total, 0),
      h(
        "div",
        { class: "items" },
        lists.map((list) => list.solicitacoes.map(requestItem)),
      ),
    );
  const groups = [
    group(t("page_awaiting_confirmation"), held.length, h("div", { class: "items" }, waiting)),
    requestGroup(t("page_requests"), [requests]),
    requestGroup(t("page_tickets"), tickets),
    group(t("page_corrections"), queue.total, [
      corrections(contents, queue.ajustes),
      pages("approvals", { page: String(queue.pagina) }, queue.truncated),
    ]),
  ];
  return groups.some(Boolean) ? groups : empty(t("page_nothing_waits"));
}
