"""A card never says that nothing was written when something was, or the reverse."""

import time

import pytest
from browser import DAYS, PHONE, card, confirm, fill, go, load, open_at, press, upload, visit
from playwright.sync_api import expect

pytestmark = pytest.mark.parametrize("revision", ["2025-11-25"])


def start_approving(page):
    go(page, "Approvals")
    fill(page, {"Reason": "Seen"})
    press(page, "Approve")
    expect(card(page)).to_be_visible()


@pytest.mark.parametrize(("button", "said"), [("Confirm", "Done."), ("Cancel", "It had already been written.")])
def test_after_a_lost_reply_either_button_tells_the_first_outcome(empty, button, said):
    load(empty)
    with visit(empty) as page:
        start_approving(page)
        page.route("**/api/cards/*", lambda route: (route.fetch(), route.abort()), times=1)
        press(page, "Confirm")
        expect(page.get_by_role("alert")).to_contain_text("It may have been written")
        press(page, button)
        expect(page.locator("#toasts")).to_contain_text(said)
        expect(page.get_by_text("Nothing waits for you.")).to_be_visible()
    assert len(empty.run("audit", "--kind", "aprovacao")["registros"]) == 1


@pytest.mark.parametrize(("expiry", "buttons"), [(1, ["Cancel"]), (900, ["Cancel"]), (900, ["Confirm", "Close"])])
def test_a_card_that_has_expired_or_been_overtaken_closes_and_the_list_is_fresh(empty, expiry, buttons):
    load(empty, f"[confirmation]\nexpiry_seconds = {expiry}\n")
    with visit(empty, viewport=PHONE) as page:
        start_approving(page)
        time.sleep(1.1)
        empty.run("adjustments", "reject", "7", "--reason", "No", "--yes")
        for button in buttons:
            if button == "Close":
                expect(card(page)).to_contain_text("Nothing was written.")
                expect(card(page).locator(".sides")).to_be_hidden()
            press(card(page), button)
        expect(page.get_by_text("Nothing waits for you.")).to_be_visible()
        expect(page.locator("dialog, #toasts > *")).to_have_count(0)


def test_the_assistants_card_says_why_nothing_was_written_and_the_conversation_outlives_a_reload(empty, model):
    load(empty)
    with visit(empty) as page:
        model.will_call("aprovar_ajuste", {"ajuste_id": 7, "justificativa": "Seen"}, "Too late.")
        go(page, "Assistant")
        page.get_by_role("textbox").fill("Approve 7")
        page.keyboard.press("Enter")
        expect(page.locator(".sides")).to_be_visible()
        empty.run("adjustments", "reject", "7", "--reason", "No", "--yes")
        press(page, "Confirm")
        expect(page.get_by_text("Too late.")).to_be_visible()
        page.route("**/api/chat", lambda route: route.abort(), times=1)
        page.get_by_role("textbox").fill("And now?")
        page.keyboard.press("Enter")
        page.get_by_role("textbox").fill("Unsent")
        for button in "Theme", "Português", "English":
            press(page, button)
            expect(page.get_by_role("textbox")).to_have_value("Unsent")
        expect(page.locator("body")).to_have_css("background-color", "rgb(16, 21, 20)")
        expect(page.locator(".card")).to_contain_text("Nothing was written.")
        expect(page.locator(".card")).to_contain_text("already decided")
        expect(page.locator(".sides")).to_be_hidden()
        model.replies.append({"content": "Nothing more."})
        press(page, "Try again")
        expect(page.get_by_text("Nothing more.")).to_be_visible()
        asked = [it["content"] for it in model.last_request["messages"] if it["role"] == "user"]
        assert asked == ["Approve 7", "And now?"]


def test_cards_have_no_terminals_text(empty):
    load(empty)

    def is_laid_out(*texts):
        for text in texts:
            expect(card(page)).to_contain_text(text)
        assert card(page).locator("pre").count() == 0 and "--" not in card(page).inner_text()
        assert page.evaluate(
            "[...document.querySelectorAll('dialog, dialog .scroll')].every(it => it.scrollWidth <= it.clientWidth)"
        )

    with visit(empty, locale="pt-BR", viewport=PHONE) as page:
        press(page, "Fechar o mês")
        is_laid_out("Hora extra1h30", "Ajustes ainda pendentes", "Incompleta")
        confirm(page)
        page.get_by_text("Reabrir").first.click()
        fill(page, {"Motivo": "Atestado"})
        press(page, "Reabrir")
        is_laid_out("Reabrir junho de 2026", "Atestado")
        press(page, "Cancelar")
        go(page, "Cargas")
        upload(page, late=DAYS + "3,2026-06-11,09:00,12:00,13:00,18:00\n3,2026-06-31,,,,\n")
        is_laid_out("Linhas recusadas de late.csv: 1", "retidos até a reabertura")
        press(page, "Cancelar")
        go(page, "Solicitações")
        fill(page, {"Pessoa": "Rui", "Tipo": ("exterior",), "De": "2099-01-01", "Até": "2099-03-01"})
        press(page, "Abrir a solicitação")
        is_laid_out("Não atende", "só pode ser aprovada como exceção")


def test_an_upload_is_checked_again_if_the_store_has_changed(empty):
    load(empty)
    with visit(empty) as page:
        open_at(page, "loads")
        upload(page, late=DAYS + "3,2026-06-10,09:00,12:00,13:00,20:00\n")
        expect(card(page)).to_contain_text("0h30 → 2h00")
        empty.run("month", "close", "2026-06", "--yes")
        press(page, "Confirm")
        expect(card(page)).to_contain_text("Nothing was written: what it is about has changed")
    assert empty.run("loads", "list")["total"] == 1
