// The conversation. It lasts while the page is open, whichever screen is shown.

import { events, faultOf } from "../api.js";
import { cardView } from "../cards.js";
import { queryResult } from "../charts.js";
import { fill, h } from "../dom.js";
import { empty, failure, folded, muted, panel, primary, verbatim } from "../parts.js";
import { t } from "../words.js";

export const conversation = h("div", { class: "conversation", role: "log" });
/** @type {unknown[]} */
let history = [];
/** @type {AbortController | null} */
let running = null;

const label = t("page_chat_placeholder");
const input = h("textarea", { rows: 1, maxlength: 4000, "aria-label": label, placeholder: label, onkeydown });
const send = primary(t("page_send"), { onclick: submit });
const stop = h("button", { hidden: true, onclick: () => running?.abort() }, t("page_stop"));

/** @type {(event: KeyboardEvent) => void} */
function onkeydown(event) {
  if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
  event.preventDefault();
  submit();
}

function submit() {
  if (running || !input.value.trim()) return;
  put(input.value, false);
  input.value = "";
}

function startOver() {
  running?.abort();
  history = [];
  fill(conversation);
  input.focus();
}

/** @type {(trace: Trace) => Child} */
function call({ tool, arguments: sent, result, milliseconds }) {
  const summary = [
    h("code", {}, tool),
    result.error && h("span", { class: "badge warn" }, result.error.code),
    h("small", {}, `${milliseconds} ms`),
  ];
  const details = folded(
    summary,
    h("small", {}, t("page_arguments")),
    verbatim(JSON.stringify(sent, null, 2)),
    h("small", {}, t("page_result")),
    verbatim(result.result),
  );
  details.className = "call";
  // Whatever the model goes on to say, the user sees what was written.
  const written = "acao_id" in result && h("p", { class: "notice good" }, result.result.split("\n")[0]);
  return [
    details,
    written,
    "rows" in result && panel(null, queryResult(/** @type {Rows} */ (/** @type {unknown} */ (result)))),
  ];
}

/** @type {(question: string, fresh: boolean) => Promise<void>} */
async function put(question, fresh) {
  const [turn, status] = [h("div", { class: "answer" }), h("p", { class: "muted working" })];
  const [before, controller] = [history, new AbortController()];
  /** @type {(...children: Child[]) => void} */
  const add = (...children) => status.before(h("div", { class: "contents" }, children));
  /** @type {HTMLElement | null} */
  let words = null;
  let hasEnded = false;
  running = controller;
  [send.hidden, stop.hidden, status.textContent] = [true, false, t("page_thinking")];
  turn.append(status);
  conversation.append(h("p", { class: "question" }, question), turn);
  follow(true);
  try {
    for await (const { text, calling, called, card, notice, end, ...rest } of events(
      "/api/chat",
      { question, history, fresh },
      controller.signal,
    )) {
      const wasAtEnd = isAtEnd();
      if (text) {
        if (!words) {
          words = h("div", { class: "words streaming" });
          add(words);
        }
        words.append(text);
      } else if (!end) words = null;
      status.textContent = card ? t("page_waiting_for_you") : (calling ?? t("page_thinking"));
      add(
        called && call(called),
        card && cardView(card, () => input.focus()),
        notice && muted(notice),
        end?.error && failure(end.error),
      );
      if (words && end?.html) {
        // The one place where markup is set: the server made it from the model's Markdown, with all HTML escaped.
        words.innerHTML = end.html;
        words.className = "words";
      }
      if (end?.cached)
        add(muted(t("page_cached_answer"), " ", h("button", { class: "link", onclick: again }, t("page_ask_again"))));
      history = rest.history ?? history;
      hasEnded ||= Boolean(end);
      follow(wasAtEnd || Boolean(card));
    }
  } catch (error) {
    hasEnded = !controller.signal.aborted;
    if (hasEnded) add(failure(faultOf(error)));
  }
  if (!hasEnded) add(muted(t("page_answer_stopped")));
  for (const button of turn.querySelectorAll(".card button")) button.remove();
  status.remove();
  [running, send.hidden, stop.hidden] = [null, false, true];

  function again() {
    if (running) return;
    if (conversation.lastChild === turn) history = before;
    put(question, true);
  }
}

const isAtEnd = () => scrollY + innerHeight > document.body.scrollHeight - 160;

/** @type {(should: boolean) => void} */
function follow(should) {
  if (should && conversation.isConnected) scrollTo(0, document.body.scrollHeight);
}

/** @type {(view: View) => Promise<Child>} */
export default async function assistant({ me, contents }) {
  if (!me.model) {
    return [empty(t("page_no_assistant")), muted(me.no_model)];
  }
  const ideas = [
    contents.teams ? t("page_idea_overtime") : t("page_idea_own_weeks"),
    t("page_idea_corrections"),
    t("page_idea_tolerance"),
  ];
  return [
    conversation,
    h(
      "div",
      { class: "ideas" },
      ideas.map((idea) => h("button", { onclick: () => running || put(idea, false) }, idea)),
    ),
    h(
      "div",
      { class: "composer" },
      h("div", { class: "row" }, input, send, stop),
      h(
        "div",
        { class: "row" },
        h("small", {}, t("page_questions_go_to", { model: me.model })),
        h("button", { class: "link end", onclick: startOver }, t("page_new_conversation")),
      ),
    ),
  ];
}
