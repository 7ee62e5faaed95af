"""The page's screens, as each role uses them."""

import pytest
from browser import FILES, NAME, confirm, fill, go, load, open_at, press, token, upload, visit
from playwright.sync_api import expect

pytestmark = pytest.mark.parametrize("revision", ["2025-11-25"])

REMOTE = {"tipo": "remoto", "colaborador": "rui"}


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
    with visit(empty) as page:
        open_at(page, "start?tab=clock")
        upload(page, **{name.removesuffix(".csv"): text for name, text in FILES.items()})
        confirm(page, "0h00 → 1h00")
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
            asked = page.locator(".card:has(button)")
            for shown in "Approve a correction", NAME, "20:00":
                expect(asked).to_contain_text(shown)
            press(asked, button)
            expect(page.get_by_text(f"After {button}.")).to_be_visible()
            assert overtime(page) == after


def test_a_write_is_shown_and_remembered_though_its_turn_is_stopped(empty, model):
    load(empty)
    with visit(empty) as page:
        both = [("aprovar_ajuste", {"ajuste_id": 7, "justificativa": "Seen"}), ("abrir_solicitacao", REMOTE)]
        model.replies += [model.calls(*both), {"content": "It did."}]
        ask(page, "Do both")
        press(page, "Confirm")
        expect(page.locator(".answer .notice.good")).to_contain_text("Approved")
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
    for password, boxes in (token(empty, "marta"), 0), ("s3nha", 1):
        with visit(empty, password) as page:
            go(page, "Approvals")
            request = page.get_by_role("article", name="Request 1")
            expect(request.locator(".findings")).to_contain_text("30")
            expect(request.get_by_role("checkbox")).to_have_count(boxes)
            expect(request.get_by_role("button", name="Approve")).to_have_count(boxes)


def test_a_manager_decides_from_the_queue_by_keyboard_with_no_model(empty):
    load(empty)
    with visit(empty, token(empty, "marta")) as page:
        go(page, "Assistant")
        expect(page.get_by_text("There is no assistant here")).to_be_visible()
        go(page, "Exceptions")
        page.get_by_role("link", name=NAME).first.click()
        expect(page.get_by_role("heading", name=NAME)).to_be_visible()
        go(page, "Approvals")
        expect(page.locator(".sides mark")).to_have_text("20:00")
        reason = page.get_by_label("Reason", exact=True)
        reason.fill("Seen")
        for keys in ["Escape"], ["Tab", "Enter"]:
            reason.press("Enter")
            expect(page.get_by_role("button", name="Cancel")).to_be_focused()
            assert empty.run("adjustments", "list")["total"] == 1
            for key in keys:
                page.keyboard.press(key)
            expect(page.get_by_role("dialog")).to_have_count(0)
        expect(page.get_by_text("Nothing waits for you.")).to_be_visible()
        go(page, "Audit trail")
        expect(page.get_by_role("row", name="Approval Marta Prado Id 1 web, on the page")).to_contain_text(NAME)
        go(page, "SQL")
        page.get_by_role("textbox").fill("DROP TABLE rh_analytics.agregados_mensais")
        page.keyboard.press("Control+Enter")
        expect(page.get_by_role("alert")).to_contain_text("SELECT")


def test_an_employee_works_on_their_own_data_and_reaches_no_peers(empty):
    load(empty)
    with visit(empty, token(empty, "rui")) as page:
        expect(page.get_by_role("heading", name="Rui Paz")).to_be_visible()
        press(page, "Wed 10")
        page.get_by_label("Time", exact=True).fill("09:00")
        page.get_by_label("Reason").fill("The clock was down")
        press(page, "Request a correction")
        confirm(page)
        expect(page.get_by_role("row", name="Wed 10")).to_contain_text("Correction pending")
        go(page, "Requests")
        fill(page, {"Kind": ("remoto",)})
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
        assert page.request.get("/api/months/2026-06/html?person=2").status == 403

        empty.run("token", "revoke", "1")
        page.get_by_role("link", name="Timesheet").click()
        expect(page.get_by_role("heading", name="Sign in")).to_be_visible()


def test_a_month_of_timesheets_prints_on_a_page_a_person(empty):
    (empty.folder / "data").mkdir(exist_ok=True)
    (empty.folder / "data/ponto.toml").write_text('[company]\nname = "Acme"\nrules = "clt"\n')
    empty.run("etl", "--format", "afd", "--employees", "12")
    empty.run("timesheet", "--month", "2026-07", "--out", "all.html")
    with visit(empty) as page:
        sheets = page.context.browser.new_page()
        sheets.set_content((empty.folder / "all.html").read_text())
        assert sheets.pdf(prefer_css_page_size=True).count(b"/Type /Page\n") == sheets.locator("article").count() == 13
