"""Drives the page in Chromium."""

import contextlib
import os
import shutil
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

expect.set_options(timeout=30_000)

PHONE = {"width": 360, "height": 600}
DAYS = "colaborador_id,data,entrada,saida_almoco,volta_almoco,saida\n"
NAME = "Ana <script>alert(1)</script><img src=x onerror=alert(2)>"
FILES = {
    "staff.csv": f"id,nome,equipe,gestor_id\n1,Marta Prado,<b>Loja</b>,\n2,{NAME},<b>Loja</b>,1\n3,Rui Paz,Fábrica,1\n",
    "days.csv": DAYS
    + "2,2026-06-10,09:00,12:00,13:00,\n2,2026-06-11,09:00,12:00,13:00,19:00\n3,2026-06-10,09:47,12:00,13:00,18:30\n",
    "fixes.csv": f"id,colaborador_id,data,campo,valor_proposto,motivo\n7,2,2026-06-10,saida,20:00,{NAME}\n",
}


@contextlib.contextmanager
def visit(ponto, password="s3nha", **options):
    """Signed in, or with no password as the folder's owner. It fails on a script's error, an alert, a breach of the
    page's policy, or a request elsewhere."""
    if password:
        ponto.environment["APP_PASSWORD"] = "s3nha"
    faults, flags = (
        [],
        ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"],
    )
    with ponto.serving() as url, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=flags)
        page = browser.new_page(base_url=url, **{"locale": "en-GB", **options})
        page.on("pageerror", faults.append)
        page.on("dialog", lambda alert: (faults.append(alert.message), alert.dismiss()))
        page.on("console", lambda line: "Content Security Policy" in line.text and faults.append(line.text))
        page.on(
            "request", lambda request: request.url.removeprefix("blob:").startswith(url) or faults.append(request.url)
        )
        page.goto("/")
        if password:
            page.locator("[name=password]").fill(password)
            page.keyboard.press("Enter")
        expect(page.locator(".who")).to_be_attached()
        yield page
        browser.close()
    assert faults == []


def load(ponto, settings=None, **more):
    """`more` are other files, or others in their place."""
    if settings:
        configure(ponto, settings)
    files = FILES | {f"{name}.csv": content for name, content in more.items()}
    for name, content in files.items():
        (ponto.folder / name).write_text(content)
    ponto.run("etl", *files)


def configure(ponto, settings):
    (ponto.folder / "data").mkdir(exist_ok=True)
    (ponto.folder / "data/ponto.toml").write_text(settings)


def token(ponto, person):
    return ponto.run("token", "issue", person)["token"]


def settle(page):
    expect(page.locator("main[aria-busy]")).to_have_count(0)


def go(page, screen):
    page.get_by_role("navigation").get_by_role("link", name=screen, exact=True).click()
    expect(page.get_by_role("heading", level=1)).to_have_text(screen)
    settle(page)


def open_at(page, place):
    page.goto(f"/#/{place}")
    page.reload()
    expect(page.locator("nav [aria-current]")).to_have_attribute("href", f"#/{place.split('?')[0]}")
    settle(page)


def press(scope, button):
    scope.get_by_role("button", name=button, exact=True).click()


def fill(scope, values):
    """By label."""
    for label, value in values.items():
        is_a_list = isinstance(value, tuple)
        if is_a_list:
            scope.get_by_role("combobox", name=label, exact=True).select_option(*value)
        else:
            scope.get_by_label(label, exact=True).fill(value)


def card(page):
    return page.locator("dialog .card")


def confirm(page, *shown):
    """Confirms the card, which must show all of these, and waits for the screen that follows."""
    for text in shown:
        expect(card(page)).to_contain_text(text)
    card(page).locator("[name=confirm]").click()
    expect(page.locator("dialog")).to_have_count(0)
    expect(page.locator("#toasts > *").last).to_be_attached()
    settle(page)


def upload(page, **files):
    chosen = [{"name": f"{name}.csv", "mimeType": "text/csv", "buffer": text.encode()} for name, text in files.items()]
    page.locator("[type=file]").set_input_files(chosen)
    page.locator("form:has([type=file]) > button").click()


def saved(page, button):
    """The bytes of the file that it downloads."""
    with page.expect_download() as download:
        press(page, button)
    return download.value.path().read_bytes()


def check_access(page, name):
    """axe-core finds no serious fault, nothing is wider than the window, and no code stands for a word."""
    settle(page)
    page.evaluate(Path(os.environ["AXE"]).read_text())
    violations = page.evaluate("axe.run({ preload: false })")["violations"]
    serious = [it for it in violations if it["impact"] in ("serious", "critical")]
    assert [(it["id"], it["nodes"][0]["html"], it["nodes"][0]["failureSummary"]) for it in serious] == [], name
    too_wide = (
        "[document.documentElement, ...document.querySelectorAll('dialog')].some(it => it.scrollWidth > it.clientWidth)"
    )
    assert not page.evaluate(too_wide), name
    text = page.locator("body").inner_text()
    assert [it for it in ("page_", "undefined", "NaN", "[object", "{$") if it in text] == [], name
