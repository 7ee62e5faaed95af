// A correction with all that has happened to it, and the steps that this person can take.

import { call } from "./cards.js";
import { h } from "./dom.js";
import { beforeAndAfter, changeInWords } from "./effects/corrections.js";
import { moment } from "./format.js";
import { form, reasonField } from "./forms.js";
import { muted, notice } from "./parts.js";
import { t, word } from "./words.js";

/** @type {(act: Act) => { name: string, when: string }} */
const signed = ({ quem, quando }) => ({ name: quem ?? t("page_operator"), when: moment(quando) });

/** @type {(correction: Told) => Child} */
export function story({ id, status, motivo, pedido, decisao, justificativa, previa, impedimento, rivais, passos }) {
  const asked = pedido ? t("page_asked_by", signed(pedido)) : t("page_asked_in_a_file");
  const others = rivais.map((rival) => `#${rival.id} (${changeInWords(rival)})`).join(", ");
  const steps = form(
    ({ step, justificativa }) => call(`${step}_ajuste`, { ajuste_id: id, justificativa }),
    reasonField(t("page_decision_reason"), "justificativa", `correction ${id}`),
    passos
      .filter((step) => step !== "retirar" || !passos.includes("rejeitar"))
      .map((value) => h("button", { name: "step", value, class: value === "aprovar" && "primary" }, word(value))),
  );
  return [
    h("p", {}, h("small", {}, asked, motivo && ": "), motivo && h("q", {}, motivo)),
    decisao &&
      h(
        "p",
        {},
        h(
          "small",
          {},
          t("page_decided_by", { status: word(status), ...signed(decisao) }),
          justificativa !== motivo && ": ",
        ),
        justificativa !== motivo && h("q", {}, justificativa),
      ),
    others && notice("warn", t("page_rival_requests", { others })),
    impedimento && notice("warn", impedimento),
    previa && beforeAndAfter(previa),
    status === "pendente" && !passos.includes("rejeitar") && muted(t("page_waits_for_approver")),
    passos.length > 0 && steps,
  ];
}
