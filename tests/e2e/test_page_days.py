"""Timesheets and corrections, on the page."""

import pytest
from browser import DAYS, PHONE, card, confirm, fill, go, load, open_at, press, token, visit
from playwright.sync_api import expect

pytestmark = pytest.mark.parametrize("revision", ["2025-11-25"])

FIXES = "id,colaborador_id,data,campo,valor_proposto,motivo\n"
LONG = "The door's log has you leaving at 17:10, and the night guard saw the lights go out well before eight."


def test_a_request_is_asked_for_withdrawn_and_rejected_and_its_day_tells_it_all(empty):
    load(empty)
    with visit(empty, token(empty, "2"), viewport=PHONE) as page:
        press(page, "Wed 10")
        expect(page.locator(".gap")).to_contain_text("Clock-outMissing")
        expect(page.get_by_role("combobox", name="Punch")).to_have_value("saida")
        asking = page.locator("dialog > section > form")
        fill(asking, {"Time": "20:00", "Reason": "Forgot"})
        press(page, "Request a correction")
        expect(page.get_by_role("alert")).to_be_in_viewport(ratio=0.99)
        fill(asking, {"Time": "19:00"})
        press(page, "Request a correction")
        confirm(page)
        with page.context.browser.new_context(locale="en-GB") as other:
            hers = other.new_page()
            hers.goto(f"{page.url.split('#')[0]}#/login?token={token(empty, 'marta')}")
            go(hers, "Approvals")
            second = hers.get_by_role("article", name="Correction 900000001")
            expect(second).to_contain_text("Asked for by Ana")
            expect(second).to_contain_text("Also asked for this day: #7 (Clock-out: 20:00)")
            fill(second, {"Reason": "Half typed"})
            first = hers.get_by_role("article", name="Correction 7")
            fill(first, {"Reason": LONG})
            press(first, "Reject")
            confirm(hers)
            expect(hers.get_by_role("article")).to_have_count(1)
            expect(second.get_by_label("Reason")).to_have_value("Half typed")
        page.reload()
        expect(page.get_by_role("row", name="Wed 10")).to_contain_text("Correction rejected")
        press(page, "Wed 10")
        rejected, waiting = page.get_by_role("article").all()
        expect(rejected).to_contain_text("Rejected by Marta Prado")
        expect(rejected).to_contain_text(LONG)
        fill(waiting, {"Reason": "My mistake"})
        press(waiting, "Withdraw")
        confirm(page, "Withdraw a correction")
    assert empty.run("adjustments", "list")["total"] == 0


def test_a_missed_day_is_one_request_and_none_is_for_the_future_or_after_leaving(empty):
    load(empty)
    empty.run("people", "set", "2", "demissao=2026-06-11", "--yes")
    with visit(empty, token(empty, "rui")) as page:
        press(page, "Thu 11")
        fill(page, {"Clock-out": "18:20", "Reason": "At a client's"})
        press(page, "Request a correction")
        confirm(page, "The whole day: 09:00 12:00 13:00 18:20")
        page.get_by_role("combobox", name="Month").select_option(index=0)
        expect(page.get_by_role("row", name="Correction pending")).to_have_count(0)
        page.locator("td button").first.click()
        expect(page.get_by_role("dialog")).to_be_visible()
        expect(page.get_by_role("button", name="Request a correction")).to_have_count(0)
    assert empty.run("adjustments", "list")["total"] == 2
    with visit(empty) as page:
        open_at(page, "timesheet?person=2")
        expect(page.locator("td button").last).to_have_text("Thu 11")


def test_a_period_from_the_21st_is_the_same_on_screen_and_on_paper(empty):
    later = "".join(f"3,2026-{day},09:00,12:00,13:00,18:00\n" for day in ("05-25", "06-22", "06-23"))
    load(empty, "[company]\nperiod_starts = 21\n", more=DAYS + later)
    with visit(empty) as page:
        open_at(page, "timesheet?person=3&month=2026-06")
        expect(page.locator("main")).to_contain_text("21 May 2026 – 20 Jun 2026")
        expect(page.locator(".tile").first).to_have_text("Worked15h43")
        with page.expect_popup() as paper:
            page.get_by_role("link", name="Print").click()
        expect(paper.value.locator("article")).to_contain_text("15:43")
        go(page, "Overview")
        expect(page.locator("main")).to_contain_text(
            "1 Jun 2026 – 30 Jun 2026. Payroll's period is 21 May 2026 – 20 Jun 2026"
        )
        open_at(page, "exceptions?data_inicio=2026-05-21&data_fim=2026-05-31&tipo=sem_dados&nome_colaborador=3")
        expect(page.get_by_role("link", name="Rui Paz")).to_have_attribute("href", "#/timesheet?person=3&month=2026-06")


def test_a_row_is_marked_for_all_that_sets_it_apart_and_the_bank_shows_its_movements(empty):
    empty.environment["PONTO_TODAY"] = "2026-07-01"
    worked = ("04,08:00,12:00,13:00,17:00", "05,08:00,12:00,13:00,18:30", "08,10:00,12:00,13:00,17:00")
    days = "".join(f"3,2026-06-{day}\n" for day in worked)
    load(empty, '[company]\nrules = "clt"\nholidays = [2026-06-04]\n', more=DAYS + days)
    empty.run(
        "adjustments",
        "request",
        "3",
        "--date",
        "2026-06-08",
        "--excuse",
        "08:00-10:00",
        "--approve",
        "--reason",
        "Dentist",
        "--yes",
    )
    empty.run(
        "requests", "open", "ferias", "3", "--from", "2026-08-11", "--to", "2026-08-11", "--half", "manha", "--yes"
    )
    empty.run("requests", "decide", "1", "aprovar", "--exception", "--reason", "Agreed", "--yes")
    empty.run("month", "close", "2026-06", "--yes")
    load(empty, late=DAYS + "3,2026-06-05,08:00,12:00,13:00,19:00\n")
    with visit(empty, token(empty, "rui")) as page:
        for day, mark in ("Thu 04", "Holiday"), ("Fri 05", "Held"), ("Mon 08", "Excused 2h00"):
            expect(page.get_by_role("row", name=day)).to_contain_text(mark)
        expect(page.get_by_role("row", name="Jun 2026")).to_contain_text("0h003h001h471h13")
        expect(page.get_by_text("Next to expire")).to_contain_text("Dec 2026")
        press(page, "Mon 08")
        expect(page.get_by_role("article")).to_contain_text("Approved by Operator")
        page.keyboard.press("Escape")
        fill(page, {"Month": ("Aug 2026",)})
        expect(page.get_by_role("row", name="Tue 11")).to_contain_text("Leave: Morning")


def test_a_queues_last_page_is_decided_at_once_and_the_one_before_shows(empty):
    people = "id,nome,equipe\n" + "".join(f"{id},Pessoa {id},A\n" for id in range(10, 63))
    days = DAYS + "".join(f"{id},2026-06-10,09:00,12:00,13:00,\n" for id in range(10, 63))
    fixes = FIXES + "".join(f"{id},{id},2026-06-10,saida,18:00,Power cut\n" for id in range(10, 63))
    load(empty, people=people, more=days, fixes=fixes)
    with visit(empty) as page:
        open_at(page, "approvals?page=2")
        page.get_by_label("Select all").check()
        fill(page, {"Reason for all": "The clock was off"})
        press(page, "Approve those selected")
        expect(card(page).get_by_role("row")).to_have_count(4)
        confirm(page, "All are written, or none.")
        expect(page.get_by_role("article")).to_have_count(50)
        expect(page.locator("article :checked")).to_have_count(0)
    assert len(empty.run("audit", "--kind", "aprovacao")["registros"]) == 3
