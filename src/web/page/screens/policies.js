// Searching the policies, and reading one.

import { ask, read } from "../api.js";
import { done, propose, write } from "../cards.js";
import { go, h, link } from "../dom.js";
import { field, form } from "../forms.js";
import { action, empty, muted, notice, orFailure, pages, panel, primary, row } from "../parts.js";
import { t } from "../words.js";

/** @type {(passage: Passage) => HTMLElement} */
const quotation = ({ text }) => h("blockquote", {}, text);

/** @type {(pergunta: string) => Promise<Child>} */
async function search(pergunta) {
  const { found, passages, nearest } = await read("consultar_politica", { pergunta });
  const sections = [...passages, ...nearest].map((passage) => {
    const source = h("a", { href: link("policies", { document: passage.document }) }, passage.document);
    return panel(
      passage.path.join(" › ") || passage.section,
      quotation(passage),
      h("small", {}, source, passage.page && `, ${t("page_page_number", { page: passage.page })}`),
    );
  });
  if (found) return sections;
  const ticket = h("a", { class: "button", href: link("requests", { kind: "chamado" }) }, t("page_ask_hr"));
  return [
    notice("warn", nearest.length > 0 ? t("page_policy_not_sure") : t("page_no_near_policy")),
    sections,
    row(ticket),
  ];
}

/** @type {(params: Fields) => Promise<Child>} */
async function whole(params) {
  const { title, passages, truncated } = await read("ler_documento", {
    documento: params.document,
    pagina: Number(params.page ?? 1),
  });
  const sections = passages.map((passage, place) => [
    passage.path.length > 0 && passage.section !== passages[place - 1]?.section && h("h3", {}, passage.section),
    quotation(passage),
  ]);
  return [panel(title, sections), pages("policies", params, truncated)];
}

/** @type {(view: View) => Promise<Child>} */
export default async function policies({ me, contents, params }) {
  const { documents } = await read("listar_documentos");
  const placeholder = t("page_idea_tolerance");
  const accept = ".md,.markdown,.html,.htm,.txt,.pdf,.docx";
  const adding = form(
    (_, files) => propose("/api/uploads/policies", files),
    field(t("page_add_or_update"), "file", {
      type: "file",
      multiple: true,
      required: true,
      accept,
    }),
    h("button", {}, t("page_preview")),
  );
  const listed = documents.map(({ document, title }) =>
    h(
      "li",
      {},
      h("a", { href: link("policies", { document }) }, title),
      h("small", {}, document),
      contents.is_hr &&
        action(t("page_remove"), () => write("remove_document", { name: document }), {
          class: "link",
          "aria-label": `${t("page_remove")}: ${document}`,
        }),
    ),
  );
  return [
    form(
      (fields) => go("policies", fields),
      field(t("page_question"), "q", { type: "search", value: params.q, placeholder, class: "wide" }),
      primary(t("page_search")),
    ),
    params.q && (await orFailure(search(params.q))),
    params.document && (await orFailure(whole(params))),
    panel(
      t("page_documents"),
      listed.length > 0 ? h("ul", { class: "documents" }, listed) : empty(t("page_no_documents")),
      contents.is_hr && adding,
    ),
    me.can_pull_model &&
      panel(
        null,
        muted(t("page_model_advice")),
        row(action(t("page_pull_model"), () => ask("/api/model", {}).then(done))),
      ),
  ];
}
