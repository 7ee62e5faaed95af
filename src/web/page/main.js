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
import { isPortuguese, locale, t } from "./words.js";

/** The server decides what each may do; this only hides what would be refused. @type {(contents: Contents) => [string, string, (view: View) => Promise<Child>, boolean][]} */
const screens = ({ teams, is_hr }) => [
  ["overview", t("Overview", "Visão geral"), overview, teams != null],
  ["timesheet", t("Timesheet", "Espelho de ponto"), timesheet, true],
  ["assistant", t("Assistant", "Assistente"), assistant, true],
  ["approvals", t("Approvals", "Aprovações"), approvals, true],
  ["exceptions", t("Exceptions", "Ocorrências"), exceptions, true],
  ["requests", t("Requests", "Solicitações"), requests, true],
  ["policies", t("Policies", "Políticas"), policies, true],
  ["sql", "SQL", sql, teams != null],
  ["audit", t("Audit trail", "Auditoria"), audit, true],
  ["files", t("Files and months", "Arquivos e meses"), files, is_hr],
];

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
  localStorage.setItem("language", isPortuguese ? "en" : "pt");
  location.reload();
}

/** @type {(isSignedIn: boolean) => HTMLElement} */
function preferences(isSignedIn) {
  const signOut = () => send("/logout", {}).then(() => location.assign("/"));
  return h(
    "div",
    { class: "preferences" },
    h("button", { onclick: switchLanguage, lang: t("pt", "en") }, t("Português", "English")),
    h("button", { onclick: switchTheme }, t("Theme", "Tema")),
    isSignedIn && h("button", { onclick: signOut }, t("Sign out", "Sair")),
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
      h("h1", {}, t("Sign in", "Entrar")),
      muted(
        t(
          "Use the token that HR gave you, or the operator's password.",
          "Use o token que o RH lhe deu, ou a senha do operador.",
        ),
      ),
      form(
        submit,
        field(t("Token or password", "Token ou senha"), "password", attributes),
        primary(t("Sign in", "Entrar")),
      ),
      preferences(false),
    ),
  );
  main.querySelector("input")?.focus();
}

/** @type {(me: Me, links: HTMLElement[]) => void} */
function drawSide({ company, contents, is_signed_in }, links) {
  const place = contents?.is_synthetic ? t("Synthetic company", "Empresa fictícia") : company;
  fill(
    side,
    brand(),
    h("nav", {}, links),
    h("div", { class: "who" }, h("b", {}, contents?.me?.nome ?? t("Operator", "Operador")), h("small", {}, place)),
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
    const [name, title, screen] = offered.find(([name]) => name === wanted) ??
      offered[0] ?? ["", t("Welcome", "Boas-vindas")];
    const params = Object.fromEntries(new URLSearchParams(query));
    const content = contents
      ? await orFailure(screen({ me, contents, params }))
      : [
          uploader(),
          empty(
            t(
              "To look around first, load a synthetic company: ponto etl",
              "Para conhecer antes, carregue uma empresa fictícia: ponto etl",
            ),
          ),
        ];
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
const skip = h(
  "button",
  { class: "skip", onclick: () => main.focus() },
  t("Skip to the content", "Ir para o conteúdo"),
);
fill(document.body, skip, side, main, h("div", { id: "toasts", role: "status" }));
addEventListener("hashchange", () => draw(true));
addEventListener("refresh", () => draw(false));
draw(true);
