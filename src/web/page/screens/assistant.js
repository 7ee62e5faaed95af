// The conversation. It lasts while the tab is open, whichever screen is shown.

import { events, faultOf } from "../api.js";
import { cardView, conclude, refusal } from "../cards.js";
import { queryResult } from "../charts.js";
import { fill, h } from "../dom.js";
import { drafted, keep, recall } from "../kept.js";
import { empty, failure, folded, muted, notice, panel, primary, verbatim } from "../parts.js";
import { t } from "../words.js";

export const conversation = h("div", { class: "conversation", role: "log" });
/** What the model is sent, and each question with what came of it. @type {{ history: unknown[], turns: Turn[] } | null} */
let talk = null;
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
  keep("question", "");
}

function startOver() {
  running?.abort();
  talk = { history: [], turns: [] };
  keep("talk", talk);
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
  const written = "acao_id" in result && notice("good", result.result.split("\n")[0]);
  return [
    details,
    written,
    "rows" in result && panel(null, queryResult(/** @type {Rows} */ (/** @type {unknown} */ (result)))),
  ];
}

/** Adds a turn to the conversation. It is told each event, as it comes or as it was kept. @type {(turn: Turn) => { show: (event: ChatEvent) => void, finish: () => void }} */
function begin(turn) {
  const [answer, status] = [h("div", { class: "answer" }), h("p", { class: "muted working" }, t("page_thinking"))];
  /** @type {(...children: Child[]) => void} */
  const add = (...children) => status.before(h("div", { class: "contents" }, children));
  /** @type {(label: string) => HTMLElement} */
  const again = (label) =>
    h("button", { class: "link", onclick: () => running || put(turn.question, true, turn) }, label);
  /** @type {HTMLElement | null} */
  let words = null;
  /** Only the result of its call tells whether it was written. @type {HTMLElement | null} */
  let openCard = null;
  let hasEnded = false;
  answer.append(status);
  conversation.append(h("p", { class: "question" }, turn.question), answer);

  /** @type {(event: ChatEvent) => void} */
  function show({ text, calling, called, card, notice, end }) {
    if (text) {
      if (!words) {
        words = h("div", { class: "words streaming" });
        add(words);
      }
      words.append(text);
    } else if (!end) words = null;
    status.textContent = card ? t("page_waiting_for_you") : (calling ?? t("page_thinking"));
    if (called && openCard) {
      const [isWritten, { error }] = ["acao_id" in called.result, called.result];
      conclude(
        openCard,
        isWritten ? muted(t("page_confirmed")) : error ? refusal(error) : muted(t("page_cancelled")),
        isWritten,
      );
      openCard = null;
    }
    if (card) openCard = cardView(card, () => input.focus());
    add(
      called && call(called),
      card && openCard,
      notice && muted(notice),
      end?.error && [failure(end.error), muted(again(t("page_try_again")))],
    );
    if (words && end?.html) {
      // The one place where markup is set: the server made it from the model's Markdown, with all HTML escaped.
      words.innerHTML = end.html;
      words.className = "words";
    }
    if (end?.cached) add(muted(t("page_cached_answer"), " ", again(t("page_ask_again"))));
    hasEnded ||= Boolean(end);
  }
  function finish() {
    if (openCard) conclude(openCard, muted(t("page_card_was_left")));
    if (!hasEnded) add(muted(t("page_answer_stopped"), " ", again(t("page_try_again"))));
    status.remove();
  }
  return { show, finish };
}

/** @type {(question: string, fresh: boolean, repeated?: Turn) => Promise<void>} */
async function put(question, fresh, repeated) {
  const [own, controller] = [talk ?? { history: [], turns: [] }, new AbortController()];
  // The model must not forget what it has written.
  const isReplaced = repeated && repeated === own.turns.at(-1) && !repeated.events.some(({ card }) => card);
  if (isReplaced) own.history = repeated.before ?? own.history;
  for (const earlier of own.turns) earlier.before = null;
  /** @type {Turn} */
  const turn = { question, before: own.history, events: [] };
  const { show, finish } = begin(turn);
  /** @type {(event: ChatEvent) => void} */
  const take = ({ history, ...event }) => {
    const wasAtEnd = isAtEnd();
    own.history = history ?? own.history;
    turn.events.push(event);
    show(event);
    if (!event.text && own === talk) keep("talk", own);
    follow(wasAtEnd || Boolean(event.card));
  };
  own.turns.push(turn);
  [running, send.hidden, stop.hidden] = [controller, true, false];
  take({});
  follow(true);
  try {
    for await (const event of events("/api/chat", { question, history: own.history, fresh }, controller.signal))
      take(event);
  } catch (error) {
    if (!controller.signal.aborted) take({ end: { error: faultOf(error) } });
  }
  finish();
  [running, send.hidden, stop.hidden] = [null, false, true];
}

function restore() {
  talk = recall("talk", { history: [], turns: /** @type {Turn[]} */ ([]) });
  drafted("question", input);
  for (const turn of talk.turns) {
    const { show, finish } = begin(turn);
    turn.events.forEach(show);
    finish();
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
    return [empty(t("page_no_assistant")), !me.contents?.me && muted(me.no_model)];
  }
  if (!talk) restore();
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
