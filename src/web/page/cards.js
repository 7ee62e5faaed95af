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
  if (abono)
    return abono === "none" ? t("Withdraw the excuses", "Retirar os abonos") : `${t("Excuse", "Abonar")} ${abono}`;
  if (valor_proposto) return `${campo ? word(campo) : t("One more punch", "Mais uma batida")}: ${valor_proposto}`;
  return `${t("Disregard", "Desconsiderar")} ${desconsiderar ?? word(campo ?? "")}`;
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
  const replaced = t(
    `It replaces the punch at ${substitui}, which stops counting.`,
    `Substitui a batida das ${substitui}, que deixa de contar.`,
  );
  const suspect = t(
    "That leaves over two hours more of breaks than scheduled. If a punch is wrong, disregard it too.",
    "Assim os intervalos passam em mais de duas horas do previsto. Se uma batida está errada, desconsidere-a também.",
  );
  return [
    suspeita && h("p", { class: "notice bad" }, suspect),
    substitui && h("p", { class: "notice" }, replaced),
    h("div", { class: "sides" }, side(t("Before", "Antes"), antes, depois), side(t("After", "Depois"), depois, antes)),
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
        earliest_start && ` ${t("Earliest start", "Primeiro início possível")}: ${date(earliest_start)}.`,
        most_days != null && ` ${t("Most days", "Máximo de dias")}: ${most_days}.`,
        h("small", {}, citation),
      ),
    ),
  );
  return h("ul", { class: "findings" }, items);
}

/** @type {(effect: Correcting | Requesting) => Child} */
function reasons({ motivo, justificativa }) {
  return [
    [t("Reason", "Motivo"), motivo],
    [t("Reason for this step", "Justificativa"), justificativa],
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
      [
        t("File", "Arquivo"),
        t("Kind", "Tipo"),
        t("#To load", "#A carregar"),
        t("#Unchanged", "#Iguais"),
        t("#Set aside", "#Recusadas"),
      ],
      files.map((file) => [file.path, file.kind, ...[file.loaded, file.unchanged, file.set_aside].map(number)]),
    ),
    moves.length > 0
      ? table([t("Team", "Equipe"), t("Month", "Mês"), ...figures.map((name) => `#${word(name)}`)], moves)
      : muted(t("No monthly figure would change.", "Nenhum total mensal mudaria.")),
  ];
}

/** @type {(load: Loading) => boolean} */
const hasRemarks = ({ set_aside, notices, conflitos, crachas_desconhecidos, retidos }) =>
  set_aside + [notices, conflitos, crachas_desconhecidos, retidos].flat().length > 0;

/** @type {(loaded: Loading & { result: string }) => void} */
function showRemarks({ result, files }) {
  const title = t("Loaded, with remarks", "Carregado, com observações");
  const downloads = files.map(
    ({ path, set_aside_rows }) =>
      set_aside_rows &&
      h(
        "button",
        { onclick: () => save(`set-aside-${path}.csv`, "text/csv", set_aside_rows) },
        `${t("Save the bad rows of", "Salvar as linhas recusadas de")} ${path}`,
      ),
  );
  const close = primary(t("Close", "Fechar"), { onclick: () => shown.close() });
  const shown = dialog(title, panel(title, verbatim(result), h("div", { class: "row" }, downloads, close)));
  shown.addEventListener("close", refresh);
}

/** Its title, its body, and whether the preview's text says more than those. @type {(effect: Card["effect"]) => [string, Child, boolean]} */
function describe(effect) {
  if ("antes" in effect) {
    const verb = { aprovacao: word("aprovar"), rejeicao: word("rejeitar") }[effect.acao] ?? t("Request", "Solicitar");
    const what = h("p", {}, h("b", {}, effect.colaborador.nome), ` · ${date(effect.data)} · ${changeInWords(effect)}`);
    const body = [what, effect.acao !== "rejeicao" && beforeAndAfter(effect), reasons(effect)];
    return [`${verb} ${t("a correction", "um ajuste")}`, body, Boolean(effect.mes_fechado) || effect.antes.conflito];
  }
  if ("decisao" in effect) {
    const waived =
      effect.excecoes.length > 0 &&
      h(
        "p",
        { class: "notice bad" },
        `${t("This is an exception to", "Isto é uma exceção a")}: ${effect.excecoes.map(word).join(", ")}.`,
      );
    const what = h("p", {}, h("b", {}, effect.colaborador.nome), ` · ${requestInWords(effect)}`);
    const noun = effect.tipo === "viagem" ? t("a trip", "uma viagem") : t("a request", "uma solicitação");
    const title = `${effect.decisao ? word(effect.decisao) : t("Open", "Abrir")} ${noun}`;
    return [
      title,
      [what, effect.verificacao && findings(effect.verificacao), waived, reasons(effect)],
      effect.tipo === "viagem",
    ];
  }
  if ("files" in effect) {
    return [t("Load these files", "Carregar estes arquivos"), load(effect), hasRemarks(effect)];
  }
  return [effect.acao ? word(effect.acao) : t("Add these documents", "Adicionar estes documentos"), null, true];
}

/** @type {(card: Card, onAnswer: (result: object | null) => void) => HTMLElement} */
export function cardView({ token, preview, effect }, onAnswer) {
  const [title, body, saysMore] = describe(effect);
  const text = folded(t("The server's preview", "Prévia do servidor"), verbatim(preview));
  text.open = saysMore;
  const buttons = form(
    async ({ confirm }) => {
      /** @type {object | null} */
      const result = await ask(`/api/cards/${token}`, { confirm: Boolean(confirm) });
      fill(
        buttons,
        h(
          "p",
          { role: "status", class: "muted" },
          confirm ? t("Confirmed.", "Confirmado.") : t("Cancelled. Nothing changed.", "Cancelado. Nada mudou."),
        ),
      );
      onAnswer(result);
    },
    h("button", { autofocus: true }, t("Cancel", "Cancelar")),
    primary(t("Confirm", "Confirmar"), { name: "confirm", value: "yes" }),
  );
  return h("section", { class: "card", "aria-label": title }, h("h2", {}, title), body, text, buttons);
}

/** Asks the server what a write would do, and then the person. @type {(path: string, body: object) => Promise<void>} */
export async function propose(path, body) {
  /** @type {Card} */
  const card = await ask(path, body);
  const shown = dialog(
    t("Confirmation", "Confirmação"),
    cardView(card, (result) => {
      shown.close();
      if (!result) return;
      const loaded = /** @type {Loading & { result: string }} */ (result);
      if ("files" in card.effect && hasRemarks(loaded)) return showRemarks(loaded);
      toast(t("Done.", "Feito."));
      refresh();
    }),
  );
  shown.addEventListener("cancel", () => ask(`/api/cards/${card.token}`, { confirm: false }).catch(() => null));
}
