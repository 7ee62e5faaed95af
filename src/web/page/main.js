// The frame around the screens: who is here, where they may go, and signing in.

import { ask, faultOf, send } from "./api.js";
import { tidyCharts } from "./charts.js";
import { fill, h, link, refresh } from "./dom.js";
import { empty, failure, field, form, muted, orFailure, primary } from "./parts.js";
import approvals from "./screens/approvals.js";
import assistant, { conversation } from "./screens/assistant.js";
import audit from "./screens/audit.js";
import exceptions from "./screens/exceptions.js";
import files, { uploader } from "./screens/files.js";
import overview from "./screens/overview.js";
import policies from "./screens/policies.js";
import requests from "./screens/requests.js";
import sql from "./screens/sql.js";
import timesheet from "./screens/timesheet.js";
import { language, locale, t } from "./words.js";

/** The server decides what each may do; this only hides what would be refused. @type {(contents: Contents) => [string, string, (view: View) => Promise<Child>, boolean][]} */
const screens = ({ teams, is_hr }) => [
  ["overview", t("page_overview"), overview, teams != null],
  ["timesheet", t("page_timesheet"), timesheet, true],
  ["assistant", t("page_assistant"), assistant, true],
  ["approvals", t("page_approvals"), approvals, true],
  ["exceptions", t("page_exceptions"), exceptions, true],
  ["requests", t("page_requests"), requests, true],
  ["policies", t("page_policies"), policies, true],
  ["sql", "SQL", sql, teams != null],
  ["audit", t("page_audit_trail"), audit, true],
  ["files", t("page_files_and_months"), files, is_hr],
];

const otherLanguage = language === "pt" ? "en" : "pt";
const side = h("header", {});
const main = h("main", { tabindex: -1 });
let drawings = 0;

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

/** @type {(isSignedIn: boolean) => HTMLElement} */
function preferences(isSignedIn) {
  const signOut = () => send("/logout", {}).then(() => location.assign("/"));
  return h(
    "div",
    { class: "preferences" },
    h("button", { onclick: switchLanguage, lang: otherLanguage }, t("page_other_language")),
    h("button", { onclick: switchTheme }, t("page_theme")),
    isSignedIn && h("button", { onclick: signOut }, t("page_sign_out")),
  );
}

function signIn() {
  // A reload leaves nothing of whoever was here before.
  const submit = (/** @type {Fields} */ fields) =>
    send("/login", new URLSearchParams(fields)).then(() => location.reload());
  const attributes = { type: "password", required: true, autocomplete: "current-password" };
  fill(side);
  fill(
    main,
    h(
      "div",
      { class: "panel sign-in" },
      brand(),
      h("h1", {}, t("page_sign_in")),
      muted(t("page_sign_in_advice")),
      form(submit, field(t("page_token_or_password"), "password", attributes), primary(t("page_sign_in"))),
      preferences(false),
    ),
  );
  main.querySelector("input")?.focus();
}

/** @type {(me: Me, links: HTMLElement[]) => void} */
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
  const drawing = ++drawings;
  main.ariaBusy = "true";
  try {
    /** @type {Me} */
    const me = await ask("/api/me");
    const { contents } = me;
    const [wanted, query] = location.hash.slice(2).split("?");
    const offered = contents ? screens(contents).filter(([, , , isOffered]) => isOffered) : [];
    const [name, title, screen] = offered.find(([name]) => name === wanted) ?? offered[0] ?? ["", t("page_welcome")];
    const params = Object.fromEntries(new URLSearchParams(query));
    const content = contents
      ? await orFailure(screen({ me, contents, params }))
      : [uploader(), empty(t("page_try_synthetic"))];
    if (drawing !== drawings) return;
    document.title = `${title} · Ponto`;
    drawSide(
      me,
      offered.map(([its, label]) => h("a", { href: link(its), "aria-current": its === name && "page" }, label)),
    );
    fill(main, h("h1", {}, title), content);
    tidyCharts(conversation);
    if (isNewPlace) scrollTo(0, 0);
    if (drawing > 1) main.focus({ preventScroll: true });
  } catch (error) {
    if (faultOf(error).code === "unauthorized") signIn();
    else fill(main, failure(faultOf(error)));
  }
  for (const open of document.querySelectorAll("dialog")) open.close();
  main.ariaBusy = null;
}

document.documentElement.lang = locale;
applyTheme();
const skip = h("button", { class: "skip", onclick: () => main.focus() }, t("page_skip_to_content"));
fill(document.body, skip, side, main, h("div", { id: "toasts", role: "status" }));
addEventListener("hashchange", () => draw(true));
addEventListener("refresh", () => draw(false));
draw(true);
