// The card on which a person confirms a write. All that it shows is from the server's preview.

import { ask } from "./api.js";
import { fill, h, refresh, save } from "./dom.js";
import { date, duration, monthName, number } from "./format.js";
import { badge, dialog, folded, form, muted, panel, primary, table, toast, verbatim } from "./parts.js";
import { t, word } from "./words.js";

const FIGURES = [
  "trabalhado",
  "hora_extra",
  "hora_extra_feriado",
  "atraso",
  "devido",
  "noturno",
  "abonado",
  "intervalo_faltante",
  "descanso_faltante",
];

/** @type {(change: Change) => string} */
export function changeInWords({ campo, valor_proposto, desconsiderar, abono }) {
  if (abono) return abono === "none" ? t("page_withdraw_the_excuses") : t("page_excuse_hours", { hours: abono });
  if (valor_proposto) return `${campo ? word(campo) : t("page_one_more_punch")}: ${valor_proposto}`;
  return t("page_disregard_punch", { punch: desconsiderar ?? word(campo ?? "") });
}

/** @type {(asked: Asked) => string} */
export function requestInWords({ tipo, data_inicio, data_fim, meio_periodo, pais, destino, categoria, tarifa }) {
  const days = [...new Set([data_inicio, data_fim])].flatMap((day) => (day ? [date(day)] : [])).join(" – ");
  const fare = tarifa && `${tarifa.companhia ?? tarifa.id}, ${number(tarifa.valor)}`;
  return [word(tipo), days, meio_periodo && word(meio_periodo), pais, destino, fare, categoria]
    .filter(Boolean)
    .join(" · ");
}

/** Those that `others` lacks are marked. @type {(day: Day, others?: string[]) => HTMLElement} */
export function punches({ batidas }, others = batidas) {
  return h(
    "span",
    { class: "punches" },
    batidas.map((time) => h(others.includes(time) ? "span" : "mark", {}, time)),
  );
}

/** @type {(day: Day) => HTMLElement} */
export const situation = (day) => badge(day.batida_incompleta ? "incompleta" : day.situacao);

/** @type {(effect: Correcting) => Child} */
export function beforeAndAfter({ antes, depois, substitui, suspeita }) {
  const changed = FIGURES.filter((name) => antes[`${name}_minutos`] !== depois[`${name}_minutos`]);
  /** @type {(label: string, day: Day, other: Day) => HTMLElement} */
  const side = (label, day, other) =>
    h(
      "div",
      {},
      h("div", { class: "row" }, h("small", {}, label), situation(day)),
      punches(day, other.batidas),
      h(
        "dl",
        {},
        changed.map((name) => [h("dt", {}, word(name)), h("dd", {}, duration(day[`${name}_minutos`]))]),
      ),
    );
  return [
    suspeita && h("p", { class: "notice bad" }, t("page_long_breaks")),
    substitui && h("p", { class: "notice" }, t("page_replaces_punch", { time: substitui })),
    h("div", { class: "sides" }, side(t("page_before"), antes, depois), side(t("page_after"), depois, antes)),
  ];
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
        h("b", {}, word(check)),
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

/** @type {(effect: Correcting | Requesting) => Child} */
function reasons({ motivo, justificativa }) {
  return [
    [t("page_reason"), motivo],
    [t("page_step_reason"), justificativa],
  ].map(([label, text]) => text && h("p", {}, h("small", {}, `${label}: `), h("q", {}, text)));
}

/** @type {(effect: Loading) => Child} */
function load({ files, changes }) {
  const figures = ["total_hora_extra_minutos", "total_atraso_minutos", "batidas_incompletas"];
  const moves = changes.map(({ equipe, mes, antes, depois }) => [
    equipe,
    monthName(mes),
    ...figures.map((name) => {
      const both = [antes, depois].map((side) => (name.endsWith("minutos") ? duration : number)(side?.[name] ?? 0));
      return [...new Set(both)].join(" → ");
    }),
  ]);
  return [
    table(
      [t("page_file"), t("page_kind"), `#${t("page_to_load")}`, `#${t("page_unchanged")}`, `#${t("page_set_aside")}`],
      files.map((file) => [file.path, file.kind, ...[file.loaded, file.unchanged, file.set_aside].map(number)]),
    ),
    moves.length > 0
      ? table([t("page_team"), t("page_month"), ...figures.map((name) => `#${word(name)}`)], moves)
      : muted(t("page_no_figure_changes")),
  ];
}

/** @type {(load: Loading) => boolean} */
const hasRemarks = ({ set_aside, notices, conflitos, crachas_desconhecidos, retidos }) =>
  set_aside + [notices, conflitos, crachas_desconhecidos, retidos].flat().length > 0;

/** @type {(loaded: Loading & { result: string }) => void} */
function showRemarks({ result, files }) {
  const title = t("page_loaded_with_remarks");
  const downloads = files.map(
    ({ path, set_aside_rows }) =>
      set_aside_rows &&
      h(
        "button",
        { onclick: () => save(`set-aside-${path}.csv`, "text/csv", set_aside_rows) },
        t("page_save_bad_rows", { path }),
      ),
  );
  const close = primary(t("page_close"), { onclick: () => shown.close() });
  const shown = dialog(title, panel(title, verbatim(result), h("div", { class: "row" }, downloads, close)));
  shown.addEventListener("close", refresh);
}

/** Its title, its body, and whether the preview's text says more than those. @type {(effect: Card["effect"]) => [string, Child, boolean]} */
function describe(effect) {
  if ("antes" in effect) {
    const title =
      { aprovacao: t("page_card_approve_correction"), rejeicao: t("page_card_reject_correction") }[effect.acao] ??
      t("page_card_request_correction");
    const what = h("p", {}, h("b", {}, effect.colaborador.nome), ` · ${date(effect.data)} · ${changeInWords(effect)}`);
    const body = [what, effect.acao !== "rejeicao" && beforeAndAfter(effect), reasons(effect)];
    return [title, body, Boolean(effect.mes_fechado) || effect.antes.conflito];
  }
  if ("decisao" in effect) {
    const waived =
      effect.excecoes.length > 0 &&
      h("p", { class: "notice bad" }, t("page_exception_to", { checks: effect.excecoes.map(word).join(", ") }));
    const what = h("p", {}, h("b", {}, effect.colaborador.nome), ` · ${requestInWords(effect)}`);
    const verb = effect.decisao ? word(effect.decisao) : t("page_open");
    const title = effect.tipo === "viagem" ? t("page_card_trip", { verb }) : t("page_card_request", { verb });
    return [
      title,
      [what, effect.verificacao && findings(effect.verificacao), waived, reasons(effect)],
      effect.tipo === "viagem",
    ];
  }
  if ("files" in effect) {
    return [t("page_load_these_files"), load(effect), hasRemarks(effect)];
  }
  return [effect.acao ? word(effect.acao) : t("page_add_these_documents"), null, true];
}

/** @type {(card: Card, onAnswer: (result: object | null) => void) => HTMLElement} */
export function cardView({ token, preview, effect }, onAnswer) {
  const [title, body, saysMore] = describe(effect);
  const text = folded(t("page_server_preview"), verbatim(preview));
  text.open = saysMore;
  const buttons = form(
    async ({ confirm }) => {
      /** @type {object | null} */
      const result = await ask(`/api/cards/${token}`, { confirm: Boolean(confirm) });
      fill(buttons, h("p", { role: "status", class: "muted" }, confirm ? t("page_confirmed") : t("page_cancelled")));
      onAnswer(result);
    },
    h("button", { autofocus: true }, t("page_cancel")),
    primary(t("page_confirm"), { name: "confirm", value: "yes" }),
  );
  return h("section", { class: "card", "aria-label": title }, h("h2", {}, title), body, text, buttons);
}

/** Asks the server what a write would do, and then the person. @type {(path: string, body: object) => Promise<void>} */
export async function propose(path, body) {
  /** @type {Card} */
  const card = await ask(path, body);
  const shown = dialog(
    t("page_confirmation"),
    cardView(card, (result) => {
      shown.close();
      if (!result) return;
      const loaded = /** @type {Loading & { result: string }} */ (result);
      if ("files" in card.effect && hasRemarks(loaded)) return showRemarks(loaded);
      toast(t("page_done"));
      refresh();
    }),
  );
  shown.addEventListener("cancel", () => ask(`/api/cards/${card.token}`, { confirm: false }).catch(() => null));
}
