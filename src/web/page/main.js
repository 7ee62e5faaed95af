// The frame around the screens: who is here, where they may go, and signing in.

import { ask, faultOf, send } from "./api.js";
import { tidyCharts } from "./charts.js";
import { fill, h, link, refresh } from "./dom.js";
import { field, form } from "./forms.js";
import { belongTo, forgetAll } from "./kept.js";
import { action, failure, muted, notice, orFailure, primary, row } from "./parts.js";
import approvals from "./screens/approvals.js";
import assistant, { conversation } from "./screens/assistant.js";
import audit from "./screens/audit.js";
import exceptions from "./screens/exceptions.js";
import loads from "./screens/loads.js";
import month from "./screens/month.js";
import overview from "./screens/overview.js";
import people from "./screens/people.js";
import policies from "./screens/policies.js";
import requests from "./screens/requests.js";
import roster from "./screens/roster.js";
import settings from "./screens/settings.js";
import sql from "./screens/sql.js";
import start from "./screens/start.js";
import timesheet from "./screens/timesheet.js";
import { language, locale, t } from "./words.js";

const START = t("page_first_steps");

/** In groups. The server decides what each may do; this only hides what would be refused. @type {(contents: Contents) => Place[][]} */
const screens = ({ teams, is_hr, people: count, period }) => [
  [
    ["start", START, start, is_hr && !period],
    ["month", t("page_the_month"), month, is_hr || count > 1],
    ["timesheet", t("page_timesheet"), timesheet, true],
    ["approvals", t("page_approvals"), approvals, true],
    ["requests", t("page_requests"), requests, true],
    ["exceptions", t("page_exceptions"), exceptions, true],
  ],
  [
    ["people", t("page_people"), people, is_hr],
    ["roster", t("page_roster"), roster, is_hr],
    ["loads", t("page_loads"), loads, is_hr],
    ["settings", t("page_settings"), settings, is_hr],
  ],
  [
    ["overview", t("page_overview"), overview, teams != null],
    ["assistant", t("page_assistant"), assistant, true],
    ["policies", t("page_policies"), policies, true],
    ["sql", "SQL", sql, teams != null],
    ["audit", t("page_audit_trail"), audit, true],
  ],
];

const otherLanguage = language === "pt" ? "en" : "pt";
const side = h("header", {});
const main = h("main", { tabindex: -1 });
let drawings = 0;
let isLeaving = false;
/** What last had the focus in a screen, so that it has it again once that is redrawn. */
let focused = "";

const brand = () => h("div", { class: "brand" }, h("img", { src: "/icon.svg", alt: "" }), "Ponto");

function applyTheme() {
  document.documentElement.dataset.theme = localStorage.getItem("theme") ?? "";
}

function switchTheme() {
  const isDark =
    (localStorage.getItem("theme") ?? (matchMedia("(prefers-color-scheme: dark)").matches && "dark")) === "dark";
  localStorage.setItem("theme", isDark ? "light" : "dark");
  applyTheme();
  refresh();
}

function switchLanguage() {
  localStorage.setItem("language", otherLanguage);
  location.reload();
}

/** @type {(...children: Child[]) => void} */
function alone(...children) {
  drawings++;
  fill(side);
  fill(main, h("div", { class: "panel sign-in" }, brand(), children));
  for (const open of document.querySelectorAll("dialog")) open.close();
  main.ariaBusy = null;
}

/** The data leaves the screen first, whatever the server then says. */
async function signOut() {
  forgetAll();
  fill(conversation);
  isLeaving = true;
  alone(h("h1", {}, t("page_sign_out")));
  await send("/logout", {}).then(
    () => location.assign("/"),
    () =>
      alone(
        h("h1", {}, t("page_sign_out")),
        h("p", { class: "notice bad", role: "alert" }, t("page_still_signed_in")),
        row(action(t("page_try_again"), signOut)),
      ),
  );
}

/** A new page leaves nothing of whoever was here before. @type {(fields: Fields) => Promise<void>} */
async function signIn(fields) {
  await send("/login", new URLSearchParams(fields));
  forgetAll();
  location.reload();
}

/** @type {(isSignedIn: boolean) => HTMLElement} */
function preferences(isSignedIn) {
  return h(
    "div",
    { class: "preferences" },
    h("button", { onclick: switchLanguage, lang: otherLanguage }, t("page_other_language")),
    h("button", { onclick: switchTheme }, t("page_theme")),
    isSignedIn && h("button", { onclick: signOut }, t("page_sign_out")),
  );
}

/** @type {(fault?: Fault) => void} */
function askToSignIn(fault) {
  const attributes = { type: "password", required: true, autocomplete: "current-password" };
  alone(
    h("h1", {}, t("page_sign_in")),
    fault && failure(fault),
    muted(t("page_sign_in_with_link")),
    form(signIn, field(t("page_token_or_password"), "password", attributes), primary(t("page_sign_in"))),
    preferences(false),
  );
  main.querySelector("input")?.focus();
}

/** @type {(me: Me, links: Child) => void} */
function drawSide({ company, contents, is_signed_in }, links) {
  const place = contents?.is_synthetic ? t("page_synthetic_company") : company;
  fill(
    side,
    brand(),
    h("nav", {}, links),
    h("div", { class: "who" }, h("b", {}, contents?.me?.nome ?? t("page_operator")), h("small", {}, place)),
    preferences(is_signed_in),
  );
  side.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest", inline: "center" });
}

/** @type {(isNewPlace: boolean) => Promise<void>} */
async function draw(isNewPlace) {
  if (isLeaving) return;
  const drawing = ++drawings;
  const [wanted, query] = location.hash.slice(2).split("?");
  const params = Object.fromEntries(new URLSearchParams(query));
  main.ariaBusy = "true";
  if (wanted === "login") {
    // A token is a password, and must not stay in the address.
    history.replaceState(null, "", "/");
    return signIn(params).catch((error) => askToSignIn(faultOf(error)));
  }
  try {
    /** @type {Me} */
    const me = await ask("/api/me");
    const { contents } = me;
    belongTo(contents?.me?.id ?? "");
    /** @type {Place[][]} */
    const all = contents ? screens(contents) : [[["start", START, start, true]]];
    const groups = all.map((group) => group.filter(([, , , isOffered]) => isOffered));
    const [name, title, screen] = groups.flat().find(([name]) => name === wanted) ?? groups[0][0];
    const content = await orFailure(screen(/** @type {View} */ ({ me, contents, params })));
    if (drawing !== drawings) return;
    document.title = `${title} · Ponto`;
    /** @type {(screen: Place) => HTMLElement} */
    const entry = ([its, label]) => h("a", { href: link(its), "aria-current": its === name && "page" }, label);
    drawSide(
      me,
      groups.map((group) => group.length > 0 && h("div", {}, group.map(entry))),
    );
    const [isSameScreen, toFocus] = [main.dataset.screen === name, focused];
    for (const open of document.querySelectorAll("dialog")) open.close();
    fill(main, h("h1", {}, title), me.settings_fault && notice("warn", me.settings_fault), content);
    main.dataset.screen = name;
    tidyCharts(conversation);
    if (isNewPlace) scrollTo(0, 0);
    const again = isSameScreen && toFocus && main.querySelector(toFocus);
    if (drawing > 1) (again instanceof HTMLElement ? again : main).focus({ preventScroll: !again });
  } catch (error) {
    if (drawing !== drawings) return;
    if (faultOf(error).code === "unauthorized") return askToSignIn();
    for (const open of document.querySelectorAll("dialog")) open.close();
    fill(main, h("h1", {}, "Ponto"), failure(faultOf(error)), row(action(t("page_try_again"), refresh)));
  }
  main.ariaBusy = null;
}

main.addEventListener("focusin", ({ target }) => {
  const element = /** @type {HTMLElement} */ (target);
  const attribute = element.closest(".filters") ? "name" : "data-key";
  const value = element.getAttribute(attribute);
  focused = value ? `[${attribute}="${CSS.escape(value)}"]` : "";
});
// A cancelled card draws the screen again, unless that would lose what was typed.
main.addEventListener("input", ({ target }) =>
  /** @type {HTMLElement} */ (target)
    .closest("form:not(.filters, :has([data-draft]))")
    ?.toggleAttribute("data-is-edited", true),
);

document.documentElement.lang = locale;
applyTheme();
const skip = h("button", { class: "skip", onclick: () => main.focus() }, t("page_skip_to_content"));
fill(document.body, skip, side, main, h("div", { id: "toasts", role: "status" }));
addEventListener("hashchange", () => draw(true));
addEventListener("refresh", () => draw(false));
draw(true);
