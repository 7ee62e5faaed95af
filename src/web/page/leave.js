// The form on which HR records someone's leave.

import { mend } from "./cards.js";
import { h } from "./dom.js";
import { dateField, either, field, form } from "./forms.js";
import { t, word } from "./words.js";

export const LEAVE_KINDS = [
  "atestado",
  "ferias",
  "folga_banco",
  "licenca",
  "licenca_nao_remunerada",
  "maternidade",
  "paternidade",
  "inss",
  "suspensao",
  "exterior",
];

/** @type {(who: Who, day?: string) => HTMLElement} */
export function leaveForm(who, day) {
  /** @type {Record<string, Child>} */
  const own = {
    ferias: field(word("dias_abono"), "sold", { type: "number", min: 0, max: 10 }),
    exterior: field(word("country"), "country"),
  };
  return form(
    ({ kind, start, end, country, sold }) =>
      mend({ AddLeave: { person: who.id, kind, dates: { start, end }, country, sold: Number(sold ?? 0) } }),
    either(
      t("page_kind"),
      "kind",
      LEAVE_KINDS.map((kind) => [kind, word(kind), own[kind]]),
    ),
    dateField(t("page_first_day"), "start", day, true),
    dateField(t("page_last_day"), "end", day, true),
    h("button", {}, t("page_add_leave")),
  );
}
