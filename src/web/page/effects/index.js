// What a write would do, laid out from the fields of the server's preview.

import { h } from "../dom.js";
import { duration, monthName, number, span } from "../format.js";
import { badge, facts, notice, wideTable } from "../parts.js";
import { t, word } from "../words.js";
import { correction, corrections } from "./corrections.js";
import { load, mending, unknownBadges } from "./loads.js";
import { request } from "./requests.js";
import { settings } from "./settings.js";

const TOTALS = ["trabalhado", "hora_extra", "atraso", "devido", "noturno"];

/** @type {(effect: Closing) => Layout} */
function period({ acao, mes, data_inicio, data_fim, totais, colaborador, ...rest }) {
  const month = monthName(mes);
  const titles = {
    fechamento: t("page_card_close", { month }),
    reabertura: t("page_card_reopen", { month }),
    ciencia: t("page_card_acknowledge", { month }),
  };
  const open = rest.ocorrencias ?? [];
  const waiting = rest.ajustes_pendentes?.length ?? 0;
  const leave = rest.solicitacoes_pendentes?.length ?? 0;
  const counts = { shown: open.length, count: rest.total_ocorrencias ?? 0 };
  const isClosing = acao === "fechamento";
  return [
    titles[acao],
    [
      facts([
        [t("page_period"), span(data_inicio, data_fim)],
        [t("page_person"), colaborador?.nome],
        [word("estabelecimento"), rest.estabelecimento],
        [t("page_people"), rest.colaboradores != null && number(rest.colaboradores)],
        ...TOTALS.map((name) => /** @type {[string, Child]} */ ([word(name), duration(totais[`${name}_minutos`])])),
        [t("page_reason"), rest.justificativa],
      ]),
      isClosing && waiting > 0 && notice("warn", t("page_closing_holds_corrections", { count: waiting })),
      isClosing && leave > 0 && notice("warn", t("page_closing_holds_leave", { count: leave })),
      isClosing &&
        open.some((it) => it.tipo === "incompleta") &&
        notice("warn", t("page_incomplete_days_stop_the_aej")),
      open.length > 0 && [
        notice("warn", isClosing ? t("page_closing_pays_as_is", counts) : t("page_reopening_changes", counts)),
        wideTable(
          [t("page_person"), t("page_kind"), `#${t("page_days")}`],
          open.map((it) => [it.colaborador.nome, badge(it.tipo), it.dias]),
        ),
      ],
      isClosing && unknownBadges(rest.crachas_desconhecidos ?? []),
      acao === "reabertura" && h("p", {}, t("page_reopening_counts_held")),
    ],
  ];
}

/** @type {(effect: Documents) => Layout} */
function documents(effect) {
  const rows = effect.documents.map(({ path, status, error, pages_without_text: blank }) => [
    path,
    badge(status),
    h(
      "div",
      { class: "prose" },
      error?.message,
      blank.length > 0 && t("page_pages_without_text", { pages: blank.join(", ") }),
    ),
  ]);
  return [t("page_add_these_documents"), wideTable([t("page_file"), t("page_status"), t("page_remarks")], rows)];
}

/** @type {(effect: Effect) => Layout} */
export function describe(effect) {
  if ("itens" in effect) return corrections(effect);
  if ("antes" in effect) return correction(effect);
  if ("decisao" in effect) return request(effect);
  if ("files" in effect) return [t("page_load_these_files"), load(effect)];
  if ("alteracao" in effect) return mending(effect);
  if ("configuracao" in effect) return settings(effect);
  if ("totais" in effect) return period(effect);
  if ("documents" in effect) return documents(effect);
  if ("document" in effect) return [t("page_card_remove_document"), h("p", {}, effect.document)];
  if (effect.colaborador) {
    const advice = t("page_link_is_their_key", { name: effect.colaborador.nome });
    return [t("page_make_a_link"), h("p", {}, advice)];
  }
  return [t("page_card_revoke"), h("p", {}, t("page_link_stops", { id: effect.token_id }))];
}
