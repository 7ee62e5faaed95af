"""The page, in Chromium."""

import contextlib
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

pytestmark = pytest.mark.parametrize("revision", ["2025-11-25"])
expect.set_options(timeout=30_000)

NAME = "Ana <script>alert(1)</script><img src=x onerror=alert(2)>"
FILES = {
    "staff.csv": f"id,nome,equipe,gestor_id\n1,Marta Prado,<b>Loja</b>,\n2,{NAME},<b>Loja</b>,1\n3,Rui Paz,Fábrica,1\n",
    "days.csv": "colaborador_id,data,entrada,saida_almoco,volta_almoco,saida\n"
    "2,2026-06-10,09:00,12:00,13:00,\n2,2026-06-11,09:00,12:00,13:00,19:00\n3,2026-06-10,09:47,12:00,13:00,18:30\n",
    "fixes.csv": f"id,colaborador_id,data,campo,valor_proposto,motivo\n7,2,2026-06-10,saida,20:00,{NAME}\n",
}
REMOTE = {"tipo": "remoto", "colaborador": "rui"}
SCREENS = [
    "overview",
    "timesheet?person=5",
    "assistant",
    "approvals",
    "exceptions",
    "requests",
    "policies?q=hotel",
    "sql",
    "audit",
    "files",
]


@contextlib.contextmanager
def visit(ponto, password, **options):
    """Signed in. It fails on a script's error, an alert, a breach of the page's policy, or a request elsewhere."""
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
        page.on("request", lambda request: request.url.startswith(url) or faults.append(request.url))
        page.goto("/")
        page.locator("[name=password]").fill(password)
        page.keyboard.press("Enter")
        expect(page.locator(".who")).to_be_attached()
        yield page
        browser.close()
    assert faults == []


def load(ponto):
    for name, content in FILES.items():
        (ponto.folder / name).write_text(content)
    ponto.run("etl", *FILES)


def go(page, screen):
    page.get_by_role("link", name=screen, exact=True).click()
    expect(page.get_by_role("heading", level=1)).to_have_text(screen)


def press(scope, button):
    scope.get_by_role("button", name=button, exact=True).click()


def overtime(page):
    """In hours, as the chart library has drawn it."""
    go(page, "Overview")
    chart = "Chart.getChart(document.querySelector('canvas[aria-label=Overtime]'))"
    return page.evaluate(f"{chart}.data.datasets.map(series => [series.label, ...series.data])")


def ask(page, question):
    go(page, "Assistant")
    page.get_by_role("textbox").fill(question)
    page.keyboard.press("Enter")


def test_from_an_upload_to_a_correction_that_moves_the_chart(empty, model):
    with visit(empty, "s3nha") as page:
        files = [{"name": name, "mimeType": "text/csv", "buffer": text.encode()} for name, text in FILES.items()]
        page.get_by_label("Files").set_input_files(files)
        press(page, "Preview")
        expect(page.get_by_role("dialog")).to_contain_text("0h00 → 1h00")
        press(page, "Confirm")
        before = [["<b>Loja</b>", 1], ["Fábrica", 0.5]]
        assert overtime(page) == before
        expect(page.get_by_text("Answered by DuckDB")).to_contain_text("Up to date")

        sql = "SELECT equipe, total_atraso_minutos FROM rh_analytics.agregados_mensais ORDER BY 1"
        model.will_call("analytics_rh", {"consulta_sql": sql}, f"**Fábrica**, not {NAME}.")
        ask(page, "Who was late?")
        expect(page.locator(".words")).to_have_text(f"Fábrica, not {NAME}.")
        expect(page.get_by_role("row", name="Fábrica 47")).to_be_visible()
        expect(page.get_by_role("img", name="total_atraso_minutos")).to_be_visible()
        page.get_by_text("analytics_rh", exact=True).click()
        expect(page.get_by_text(sql)).to_be_visible()

        for button, after in ("Cancel", before), ("Confirm", [["<b>Loja</b>", 3], ["Fábrica", 0.5]]):
            model.will_call("aprovar_ajuste", {"ajuste_id": 7, "justificativa": "Seen"}, f"After {button}.")
            ask(page, "Approve 7")
            card = page.locator(".card:has(button)")
            for shown in "Approve a correction", NAME, "20:00":
                expect(card).to_contain_text(shown)
            press(card, button)
            expect(page.get_by_text(f"After {button}.")).to_be_visible()
            assert overtime(page) == after


def test_rows_that_were_set_aside_can_be_saved(empty):
    load(empty)
    with visit(empty, "s3nha") as page:
        go(page, "Files and months")
        rows = FILES["days.csv"] + "9,2026-06-12,09:00,,,\n"
        page.get_by_label("Files").set_input_files(
            {"name": "late.csv", "mimeType": "text/csv", "buffer": rows.encode()}
        )
        press(page, "Preview")
        press(page, "Confirm")
        remarks = page.get_by_role("dialog", name="Loaded, with remarks").locator("pre").inner_text()
        assert len({len(line) for line in remarks.split("\n\n")[0].splitlines()}) == 1
        with page.expect_download() as download:
            press(page, "Save the bad rows of late.csv")
        assert "9,2026-06-12" in download.value.path().read_text()


def test_a_write_is_shown_and_remembered_though_its_turn_is_stopped(empty, model):
    load(empty)
    with visit(empty, "s3nha") as page:
        both = [("aprovar_ajuste", {"ajuste_id": 7, "justificativa": "Seen"}), ("abrir_solicitacao", REMOTE)]
        model.replies += [model.calls(*both), {"content": "It did."}]
        ask(page, "Do both")
        press(page, "Confirm")
        expect(page.locator(".notice.good")).to_contain_text("Approved")
        expect(page.get_by_role("heading", name="Open a request")).to_be_visible()
        press(page, "Stop")
        expect(page.get_by_text("Stopped before")).to_be_visible()
        ask(page, "Did it go through?")
        expect(page.get_by_text("It did.")).to_be_visible()
        approved, stopped = (it["content"] for it in model.last_request["messages"] if it["role"] == "tool")
        assert approved.startswith("Approved") and "Stopped" in stopped


def test_an_exception_is_offered_only_to_someone_who_may_grant_it(empty):
    load(empty)
    empty.run("requests", "open", "exterior", "rui", "--from", "2099-01-01", "--to", "2099-03-01", "--yes")
    for password, boxes in (empty.run("token", "issue", "marta")["token"], 0), ("s3nha", 1):
        with visit(empty, password) as page:
            go(page, "Approvals")
            expect(page.locator(".notice.warn")).to_contain_text("30")
            expect(page.get_by_role("checkbox")).to_have_count(boxes)


def test_a_manager_decides_from_the_queue_by_keyboard_with_no_model(empty):
    load(empty)
    with visit(empty, empty.run("token", "issue", "marta")["token"]) as page:
        go(page, "Assistant")
        expect(page.get_by_text("No language model is configured")).to_be_visible()
        go(page, "Exceptions")
        page.get_by_role("link", name=NAME).first.click()
        expect(page.get_by_role("heading", name=NAME)).to_be_visible()
        go(page, "Approvals")
        expect(page.locator(".sides mark")).to_have_text("20:00")
        page.get_by_label("Reason").fill("Seen")
        for keys in ["Escape"], ["Tab", "Enter"]:
            page.get_by_label("Reason").press("Enter")
            expect(page.get_by_role("button", name="Cancel")).to_be_focused()
            assert empty.run("adjustments", "list")["total"] == 1
            for key in keys:
                page.keyboard.press(key)
            expect(page.get_by_role("dialog")).to_have_count(0)
        expect(page.get_by_text("Nothing waits for you.")).to_be_visible()
        go(page, "Audit trail")
        expect(page.get_by_role("row", name="Approval Marta Prado web, on the page")).to_contain_text(NAME)
        go(page, "SQL")
        page.get_by_role("textbox").fill("DROP TABLE rh_analytics.agregados_mensais")
        page.keyboard.press("Control+Enter")
        expect(page.get_by_role("alert")).to_contain_text("SELECT")


def test_an_employee_works_on_their_own_data_and_reaches_no_peers(empty):
    load(empty)
    with visit(empty, empty.run("token", "issue", "rui")["token"]) as page:
        expect(page.get_by_role("heading", name="Rui Paz")).to_be_visible()
        press(page, "Wed 10")
        page.get_by_label("Time", exact=True).fill("09:00")
        page.get_by_label("Reason").fill("The clock was down")
        press(page, "Request a correction")
        press(page, "Confirm")
        expect(page.get_by_role("dialog")).to_have_count(0)
        expect(page.get_by_role("row", name="Wed 10")).to_contain_text("Correction pending")
        go(page, "Requests")
        page.get_by_label("Kind").select_option("remoto")
        press(page, "Check the rules")
        expect(page.locator(".findings")).to_contain_text("Tenure")
        press(page, "Open the request")
        press(page, "Confirm")
        expect(page.get_by_role("article")).to_contain_text("Pending")

        for place in "timesheet?person=2", "exceptions?nome_colaborador=2", "audit?nome_colaborador=2":
            go(page, "Approvals")
            expect(page.get_by_text("It waits for a manager or HR.")).to_have_count(1)
            expect(page.locator("main")).not_to_contain_text("Ana")
            page.goto(f"/#/{place}")
            expect(page.get_by_role("alert")).to_contain_text("Nothing that you may see")
        assert page.request.get("/api/timesheet?person=2&month=2026-06").status == 403

        empty.run("token", "revoke", "1")
        page.get_by_role("link", name="Timesheet").click()
        expect(page.get_by_role("heading", name="Sign in")).to_be_visible()


def test_every_screen_fits_a_phone_in_portuguese_and_in_the_dark(ponto, model):
    with visit(ponto, "s3nha", locale="pt-BR", color_scheme="dark", viewport={"width": 360, "height": 740}) as page:
        expect(page.get_by_role("heading", level=1)).to_have_text("Visão geral")
        for screen in SCREENS:
            page.goto(f"/#/{screen}")
            expect(page.locator("[aria-current]")).to_have_attribute("href", f"#/{screen.split('?')[0]}")
            expect(page.get_by_role("alert")).to_have_count(0)
            assert page.evaluate("document.documentElement.scrollWidth") == 360, screen
        expect(page.locator("body")).to_have_css("background-color", "rgb(16, 21, 20)")
        press(page, "Tema")
        expect(page.locator("body")).to_have_css("background-color", "rgb(245, 246, 244)")
        press(page, "English")
        expect(page.get_by_role("heading", level=1)).to_have_text("Files and months")


def test_a_month_of_timesheets_prints_on_a_page_a_person(empty):
    (empty.folder / "data").mkdir(exist_ok=True)
    (empty.folder / "data/ponto.toml").write_text('[company]\nname = "Acme"\nrules = "clt"\n')
    empty.run("etl", "--format", "afd", "--employees", "12")
    empty.run("timesheet", "--month", "2026-07", "--out", "all.html")
    with visit(empty, "s3nha") as page:
        sheets = page.context.browser.new_page()
        sheets.set_content((empty.folder / "all.html").read_text())
        assert sheets.pdf(prefer_css_page_size=True).count(b"/Type /Page\n") == sheets.locator("article").count() == 13
