// A request for leave, a trip or the like, and its checks.

import { h } from "../dom.js";
import { date, moment, number } from "../format.js";
import { badge, notice } from "../parts.js";
import { t, word } from "../words.js";
import { reasons } from "./corrections.js";

/** @type {(asked: Asked) => string} */
export function requestInWords({
  tipo,
  data_inicio,
  data_fim,
  meio_periodo,
  pais,
  destino,
  categoria,
  tarifa,
  dias_abono,
}) {
  const days = [...new Set([data_inicio, data_fim])].flatMap((day) => (day ? [date(day)] : [])).join(" – ");
  const fare = tarifa && `${tarifa.companhia ?? tarifa.id}, ${number(tarifa.valor)}`;
  const sold = dias_abono && `${word("dias_abono")}: ${dias_abono}`;
  return [word(tipo), days, sold, meio_periodo && word(meio_periodo), pais, destino, fare, categoria]
    .filter(Boolean)
    .join(" · ");
}

/** @type {(verdicts: Verdicts) => HTMLElement} */
export function findings(verdicts) {
  const items = verdicts.findings.map(({ status, check, detail, citation, earliest_start, most_days }) =>
    h(
      "li",
      {},
      badge(status),
      h(
        "div",
        {},
        h("b", {}, `${word(check)}:`),
        " ",
        detail,
        earliest_start && ` ${t("page_earliest_start", { date: date(earliest_start) })}`,
        most_days != null && ` ${t("page_most_days", { days: most_days })}`,
        h("small", {}, citation),
      ),
    ),
  );
  return h("ul", { class: "findings" }, items);
}

/** @type {(checks: string[]) => Child} */
export const waived = (checks) =>
  checks.length > 0 && notice("bad", t("page_exception_to", { checks: checks.map(word).join(", ") }));

/** @type {(effect: Requesting) => Layout} */
export function request(effect) {
  const { colaborador, decisao, tipo, verificacao, excecoes, reserva_ate } = effect;
  const verb = decisao ? word(decisao) : t("page_open");
  return [
    tipo === "viagem" ? t("page_card_trip", { verb }) : t("page_card_request", { verb }),
    [
      h("p", {}, h("b", {}, colaborador.nome), ` · ${requestInWords(effect)}`),
      verificacao && findings(verificacao),
      !decisao &&
        verificacao?.findings.some(({ status }) => status === "fail") &&
        notice("warn", t("page_needs_an_exception")),
      waived(excecoes),
      reserva_ate && !decisao && h("small", {}, t("page_fare_held_until", { moment: moment(reserva_ate) })),
      reasons(effect),
    ],
  ];
}
