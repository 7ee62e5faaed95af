"""Files, exceptions, the overview, SQL, the audit trail, requests and policies, where they are used untidily."""

import datetime
import time

import pytest
from browser import DAYS, card, check_access, confirm, fill, go, load, press, saved, token, upload, visit
from playwright.sync_api import expect

pytestmark = pytest.mark.parametrize("revision", ["2025-11-25"])

TABLE = "rh_analytics.agregados_mensais"


def test_the_page_asks_which_way_a_date_is_written_only_once(empty):
    load(empty)
    rows = "Matrícula;Data;Entrada;Saída\n3;0{}/06/2026;09:00;13:00\n".format
    with visit(empty) as page:
        go(page, "Loads")
        upload(page, first=rows(5))
        expect(page.get_by_role("button", name="6 May 2026 (month first)")).to_be_visible()
        check_access(page, "date-order")
        press(page, "5 Jun 2026 (day first)")
        confirm(page, "5 Jun 2026")
        upload(page, second=rows(8))
        confirm(page, "8 Jun 2026")


def test_all_bad_rows_are_shown_before_and_after_and_load_once_mended(empty):
    load(empty)
    bad = "".join(f"3,2026-06-{day},09:00,12:00,13:00,l8:00\n" for day in range(15, 22))
    with visit(empty) as page:
        go(page, "Loads")
        upload(page, late=DAYS + "3,2026-06-12,09:00,12:00,13:00,18:00\n" + bad)
        expect(card(page).get_by_role("row", name="l8:00")).to_have_count(7)
        check_access(page, "bad-rows")
        confirm(page)
        page.reload()
        press(page, "Set aside: 7")
        rows = saved(page, "Save the bad rows of late.csv").decode()
        assert rows.count("2026-06-") == 7 and str(empty.folder) not in rows
        press(page, "Close")
        upload(page, mended=rows.replace(",l8:00", ",18:00"))
        expect(card(page).get_by_role("row", name="mended.csv").get_by_role("cell").nth(1)).to_have_text("7")
        confirm(page)


def test_exceptions_keep_their_form_and_open_their_day(empty):
    load(empty)
    with visit(empty) as page:
        go(page, "Exceptions")
        fill(page, {"From": "2026-06-20", "To": "2026-06-10"})
        press(page, "Show")
        expect(page.get_by_role("alert")).to_be_visible()
        expect(page.get_by_label("From")).to_have_value("2026-06-20")
        fill(page, {"Month": ("Jul 2026",)})
        expect(page.get_by_label("To", exact=True)).to_have_value("2026-07-31")
        fill(page, {"Month": ("Jun 2026",)})
        press(page.get_by_role("row", name="Incomplete"), "10 Jun")
        expect(page.locator(".gap")).to_be_visible()


def test_each_chart_has_its_own_top_teams(empty):
    people = "id,nome,equipe\n" + "".join(f"{id},Pessoa {id},T{id}\n" for id in range(10, 21))
    days = "".join(f"{id},2026-06-10,09:00,12:00,13:00,20:{id}\n" for id in range(10, 20))
    load(empty, people=people, more=DAYS + days + "20,2026-06-10,11:00,12:00,13:00,18:00\n")
    with visit(empty) as page:
        go(page, "Overview")
        chart = "Chart.getChart(document.querySelector(`canvas[aria-label=${name}]`))"
        teams = f"name => {chart}.data.datasets.map(it => it.label)"
        assert ["T20" in page.evaluate(teams, name) for name in ("Overtime", "Lateness")] == [False, True]


def test_a_session_that_has_ended_or_cannot_be_ended_leaves_no_data_on_the_screen(empty):
    load(empty)
    with visit(empty, token(empty, "rui")) as page:
        page.route("**/logout", lambda route: route.abort(), times=1)
        press(page, "Sign out")
        expect(page.get_by_role("alert")).to_contain_text("you may still be signed in")
        expect(page.locator("body")).not_to_contain_text("Rui")
        page.reload()
        expect(page.get_by_role("heading", name="Rui Paz")).to_be_visible()
        empty.run("token", "revoke", "1")
        with page.expect_popup() as paper:
            page.get_by_role("link", name="Print").click()
        expect(paper.value.get_by_role("heading", name="Sign in")).to_be_visible()
        press(page, "PDF")
        expect(page.get_by_role("heading", name="Sign in")).to_be_visible()
        expect(page.locator("dialog")).to_have_count(0)


def test_the_audit_trail_finds_the_changes_to_a_day_and_tells_namesakes_apart(empty):
    load(empty, twins="id,nome,equipe,gestor_id\n4,Rui Paz,Fábrica,1\n")
    for person, day in ("3", "10"), ("3", "11"), ("4", "10"):
        empty.run(
            "--as",
            person,
            "adjustments",
            "request",
            person,
            "--date",
            f"2026-06-{day}",
            "--excuse",
            "09:00-09:30",
            "--reason",
            "Bus",
            "--yes",
        )
    with visit(empty) as page:
        go(page, "Audit trail")
        fill(page, {"Changes to the day": "2026-06-10", "Kind": ("Request",)})
        expect(page.locator("td .stack")).to_have_text(["Rui PazId 4", "Rui PazId 3"])
        fill(page, {"Person": "Rui"})
        expect(page.locator("datalist option")).to_have_text(["Rui Paz · Fábrica · 3", "Rui Paz · Fábrica · 4"])
        fill(page, {"Person": "3"})
        press(page, "Show")
        expect(page.locator("td .stack")).to_have_text(["Rui PazId 3"])


def test_a_querys_values_are_readable_and_its_chart_is_of_the_measure(empty):
    load(empty)
    with visit(empty) as page:
        go(page, "SQL")

        def run(sql):
            page.get_by_role("textbox").fill(sql)
            press(page, "Run")

        run(f"SELECT STRUCT(mes, 2 AS n), 19 / 15, 2026, [1, 2] FROM {TABLE} LIMIT 1")
        expect(page.get_by_role("cell")).to_have_text(["mes: 2026-06; n: 2", "1.27", "2026", "[1; 2]"])
        run(f"SELECT RANK() OVER (ORDER BY total_atraso_minutos) AS r, equipe, total_atraso_minutos FROM {TABLE}")
        expect(page.get_by_role("img", name="total_atraso_minutos")).to_be_visible()
        run(f"SELECT mes FROM {TABLE} WHERE FALSE")
        expect(page.get_by_text("0 rows.")).to_be_visible()
        page.reload()
        expect(page.get_by_role("textbox")).to_have_value(f"SELECT mes FROM {TABLE} WHERE FALSE")


def test_a_request_tells_who_acted_and_offers_only_what_can_be_done(empty):
    soon = str(datetime.date.today() + datetime.timedelta(days=30))
    fares = "id,origem,destino,valor\nF1,Recife,Natal,200\n"
    load(empty, "[requests.viagem]\nhold_minutes = 0\n", fares=fares, town="id,nome,cidade\n3,Rui Paz,Recife\n")
    empty.run("requests", "open", "ferias", "rui", "--from", "2026-06-22", "--to", "2026-06-23", "--yes")
    empty.run("requests", "decide", "1", "aprovar", "--exception", "--reason", "Agreed", "--yes")
    empty.run("requests", "open", "viagem", "rui", "--from", soon, "--destination", "Natal", "--yes")
    time.sleep(1)
    with visit(empty, token(empty, "rui")) as page:
        go(page, "Requests")
        leave, trip = (page.get_by_role("article", name=f"Request {id}") for id in (1, 2))
        expect(leave).to_contain_text("Approved by Operator")
        expect(leave).to_contain_text("This is an exception to")
        expect(leave.get_by_role("button")).to_have_text(["Draft an e-mail"])
        expect(trip.get_by_role("button")).to_have_text(["Withdraw", "Renew the hold", "Draft an e-mail"])
        press(trip, "Renew the hold")
        confirm(page, "Natal")

        fill(page, {"From": soon, "To": soon})
        press(page, "Check the rules")
        expect(page.locator("[aria-live] .findings")).to_be_visible()
        fill(page, {"To": "2099-01-01"})
        expect(page.locator("[aria-live] .findings")).to_have_count(0)
        fill(page, {"Kind": ("HR ticket",), "Category": ("folha",)})
        page.locator("[name=motivo]").fill("My payslip is wrong")
        press(page, "Open the request")
        confirm(page)
    with visit(empty) as page:
        go(page, "Approvals")
        ticket = page.get_by_role("article").filter(has_text="My payslip is wrong")
        fill(ticket, {"Reason": "Looking"})
        press(ticket, "Take on")
        confirm(page)
        expect(ticket).to_contain_text("In progress by Operator")


def test_hr_adds_a_policy_searches_it_and_removes_it(empty):
    load(empty)
    with visit(empty) as page:
        go(page, "Policies")
        page.locator("[type=file]").set_input_files(
            {"name": "gym.md", "mimeType": "text/plain", "buffer": b"# Gym\n\nIt is free."}
        )
        press(page, "Preview")
        confirm(page, "gym.md", "New")
        fill(page, {"Question": "Does the gym have parking?"})
        press(page, "Search")
        expect(page.get_by_text("Not sure that a policy answers this.")).to_be_visible()
        expect(page.get_by_role("blockquote")).to_have_text("It is free.")
        expect(page.get_by_role("link", name="Ask HR")).to_be_visible()
        page.get_by_role("link", name="Ask HR").click()
        expect(page.locator("select[name=tipo]")).to_have_value("chamado")
        go(page, "Policies")
        press(page, "Remove: gym.md")
        confirm(page, "gym.md")
        expect(page.get_by_text("None is loaded.")).to_be_visible()
