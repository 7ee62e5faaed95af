// The card on which a person confirms a write. It says that something was written, or was not, only when the server has.

import { ask, faultOf } from "./api.js";
import { h, refresh } from "./dom.js";
import { describe } from "./effects/index.js";
import { form } from "./forms.js";
import { dialog, failure, notice, primary, row, toast } from "./parts.js";
import { t } from "./words.js";

/** A write that fails in one of these ways had not begun. A void confirmation says so in its own words. */
const REFUSALS = [
  "already_decided",
  "check_failed",
  "forbidden",
  "invalid_argument",
  "invalid_file",
  "month_closed",
  "not_found",
];

/** @type {(fault: Fault) => HTMLElement} */
export function refusal(fault) {
  const first = REFUSALS.includes(fault.code) ? `${t("page_nothing_written")} ` : "";
  return failure({ ...fault, message: first + fault.message });
}

/** What it would have done is hidden, so that nobody takes that for the result. @type {(card: HTMLElement, outcome: Child, isWritten?: boolean) => void} */
export function conclude(card, outcome, isWritten = false) {
  card.classList.toggle("void", !isWritten);
  card.lastElementChild?.replaceWith(h("div", { role: "status", class: "outcome" }, outcome));
  card.lastElementChild?.scrollIntoView({ block: "nearest" });
}

/**
 * `onOver` is given the write's result, or null if there is none to give.
 * @type {(card: Card, onOver: (result: Written | null, element: HTMLElement) => void) => HTMLElement}
 */
export function cardView({ token, effect }, onOver) {
  const [title, body] = describe(effect);
  let isInDoubt = false;
  /** @type {(outcome: Child) => void} */
  const end = (outcome) => {
    const close = primary(t("page_close"), { class: "end", onclick: () => onOver(null, element) });
    conclude(element, [outcome, row(close)]);
    close.focus();
  };
  /** @type {(fields: Fields) => Promise<void>} */
  const answer = async ({ confirm }) => {
    /** @type {Written | null} */
    let result = null;
    try {
      result = await ask(`/api/cards/${token}`, { confirm: Boolean(confirm) });
    } catch (error) {
      const fault = faultOf(error);
      const isLost = ["unreachable", "internal"].includes(fault.code);
      if (confirm && isLost) {
        isInDoubt = true;
        const hint = t("page_confirm_again");
        throw new Error(fault.message, { cause: { ...fault, hint } });
      }
      // The server keeps the card, so it may be confirmed again.
      if (confirm && ["store_failed", "limit_reached"].includes(fault.code)) throw error;
      if (confirm) return end(refusal(fault));
      if (isInDoubt) return end(notice("warn", t("page_outcome_unknown")));
    }
    if (result && !confirm) toast(t("page_written_before_cancel"));
    onOver(result, element);
  };
  const buttons = form(
    answer,
    h("button", { autofocus: true }, t("page_cancel")),
    primary(t("page_confirm"), { name: "confirm", value: "yes" }),
  );
  const element = h(
    "section",
    { class: "card", "aria-label": title },
    h("h2", {}, title),
    h("div", { class: "effect" }, body),
    buttons,
  );
  return element;
}

/** @type {Then} */
export function done() {
  toast(t("page_done"));
  refresh();
}

/** Asks the server what a write would do, and then the person. @type {(path: string, body: object, then?: Then) => Promise<void>} */
export async function propose(path, body, then = done) {
  const card = cardView(await ask(path, body), (result) => {
    shown.close();
    if (result) then(result);
    // What is being typed stays, unless the card has shown that the screen is out of date.
    else if (card.classList.contains("void") || !document.querySelector("dialog[open], [data-is-edited]")) refresh();
  });
  const shown = dialog(t("page_confirmation"), card);
  shown.addEventListener("cancel", (event) => {
    event.preventDefault();
    /** @type {HTMLElement | null} */ (card.querySelector(":scope > :last-child button"))?.click();
  });
}

/** @type {(tool: string, args: object, then?: Then) => Promise<void>} */
export const call = (tool, args, then) => propose(`/api/tools/${tool}`, args, then);

/** One of the page's own writes. @type {(name: string, args: object, then?: Then) => Promise<void>} */
export const write = (name, args, then) => propose("/api/write", { [name]: args }, then);

/** A change with no file, which can be undone as a load can. @type {(mending: object | string, then?: Then) => Promise<void>} */
export const mend = (mending, then) => write("mend", { mending }, then);
