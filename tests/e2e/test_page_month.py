"""HR's month, on the page alone."""

import datetime
import re

import pytest
from browser import DAYS, PHONE, card, check_access, confirm, fill, go, load, open_at, press, saved, upload, visit
from playwright.sync_api import expect

pytestmark = pytest.mark.parametrize("revision", ["2025-11-25"])

STAFF = """Reg. Interno;Quem;Lotação;CPF;Jornada
11;Márcia Conceição;Administração;529.982.247-25;loja
12;João D'Ávila;Vendas;111.444.777-35;loja
13;Ítalo Brandão;Vendas;390.533.447-05;loja
"""
JUNE = [day for day in (datetime.date(2026, 6, number) for number in range(1, 31)) if day.weekday() < 5]


def clock(times):
    """João forgets to clock out on the 9th, and Ítalo has no punch on the 16th."""
    lines = ["Leitor;Nº Lido;Quando;Passou"]
    for day in JUNE:
        for badge in 11, 12, 13:
            own = times[:3] if (badge, day.day) == (12, 9) else [] if (badge, day.day) == (13, 16) else times
            lines += [f"A;{badge};{day:%d/%m/%Y};{time}" for time in own]
    return "\n".join(lines) + "\n"


def test_from_an_empty_folder_to_a_closed_month_and_its_aej_in_portuguese(empty):
    empty.environment["PONTO_TODAY"] = "2026-07-02"
    with visit(empty, None, locale="pt-BR", viewport={"width": 1440, "height": 900}) as page:
        dialog = page.get_by_role("dialog").last
        company = {"Razão social": "Loja Aurora Ltda.", "CNPJ": "11.222.333/0001-80", "E-mail": "rh@example.com"}
        fill(page, company | {"Estado": ("SP",), "Fuso horário": ("America/Sao Paulo",)})
        press(page, "Salvar e continuar")
        expect(page.get_by_role("alert")).to_contain_text("Nada foi salvo")
        check_access(page, "start")
        fill(page, {"CNPJ": "11.222.333/0001-81"})
        press(page, "Salvar e continuar")
        confirm(page, "Loja Aurora Ltda.")
        fill(page, {"Meses do banco de horas (0: sem banco)": "0"})
        check_access(page, "start-rules")
        press(page, "Salvar e continuar")
        confirm(page, "CLT")

        press(page, "Incluir")
        hours = {"Entrada": "09:00", "Saída para o almoço": "12:00", "Volta do almoço": "13:00", "Saída": "18:00"}
        fill(dialog, {"Nome curto": "loja"} | hours)
        check_access(page, "schedule")
        press(page, "Salvar")
        confirm(page, "09:00, 12:00, 13:00, 18:00")
        page.get_by_role("link", name="Continuar").click()

        page.get_by_text("Planilhas em branco").click()
        assert saved(page, "Pessoas").decode("utf-8-sig").startswith("id;nome;equipe;")
        upload(page, pessoas=STAFF)
        expect(dialog).to_contain_text("Márcia Conceição · João D'Ávila")
        fill(
            dialog,
            {"O arquivo traz": ("Pessoas",), "Reg. Interno": ("Matrícula",), "Quem": ("Nome",), "Lotação": ("Equipe",)},
        )
        check_access(page, "columns")
        press(dialog, "Ver prévia")
        confirm(page, "pessoas.csv")

        expect(page.get_by_role("heading", name="O arquivo do relógio")).to_be_visible()
        upload(page, filial=clock(["07:00", "12:00", "13:00", "19:00"]))
        fill(
            dialog,
            {"Nº Lido": ("Crachá",), "Quando": ("Data",), "Passou": ("Horário da marcação",), "Leitor": ("Não usar",)},
        )
        press(dialog, "Ver prévia")
        expect(card(page)).to_contain_text("Crachás sem dono: 3")
        expect(card(page)).not_to_contain_text("corrija")
        check_access(page, "load-card")
        confirm(page)
        expect(page.get_by_role("heading", name="Crachás desconhecidos")).to_be_visible()
        check_access(page, "badges")
        press(page, "Usar essas matrículas como crachás")
        confirm(page, "Pessoas com valores alterados: 3")

        # That was another branch's file.
        go(page, "O mês")
        expect(page.get_by_role("row", name="Márcia")).to_contain_text("66h00")
        go(page, "Cargas")
        press(page.get_by_role("article").filter(has_text="filial.csv"), "Desfazer")
        fill(dialog, {"Motivo": "Arquivo da filial"})
        press(dialog, "Ver prévia")
        expect(card(page)).to_contain_text("→ 0h00")
        expect(card(page)).to_contain_text(": filial.csv.")
        check_access(page, "undo-card")
        confirm(page)
        upload(page, matriz=clock(list(hours.values())))
        fill(
            dialog,
            {"Nº Lido": ("Crachá",), "Quando": ("Data",), "Passou": ("Horário da marcação",), "Leitor": ("Não usar",)},
        )
        press(dialog, "Ver prévia")
        confirm(page, "matriz.csv", "Trabalhado0h00 → ")

        go(page, "O mês")
        expect(page.locator(".checklist")).to_have_text("Falta1Incompleta1")
        press(page, "AEJ")
        expect(dialog).to_contain_text("João D'Ávila")
        press(dialog, "Fechar")
        page.get_by_role("button", name=re.compile("João.* 09.06.*Incompleta")).click()
        fill(dialog, {"Horário": "18:40", "Motivo": "Esqueceu"})
        press(page, "Corrigir o dia")
        confirm(page, "18:40", "0h40")
        page.get_by_role("button", name=re.compile("Ítalo.* 16.06.*Falta")).click()
        fill(dialog, {"Motivo": "Visita a cliente"})
        press(page, "Corrigir o dia")
        confirm(page, "O dia inteiro: 09:00 12:00 13:00 18:00")

        press(page, "Fechar o mês")
        expect(card(page).locator(".facts")).to_contain_text("Trabalhado528h40Hora extra0h40")
        check_access(page, "close-card")
        confirm(page, "Fechar junho de 2026")
        expect(page.locator(".aside")).to_contain_text("Deram ciência: 0 de 3")
        aej = saved(page, "AEJ").decode("latin-1").splitlines()
        assert aej[0].startswith("01|1|11222333000181|||Loja Aurora Ltda.|2026-06-01|2026-06-30|")
        assert sum(line.startswith("05|") for line in aej) == 3 * 4 * len(JUNE)
        assert [line.split("|")[-1] for line in aej if "2026-06-09T18:40" in line] == ["Esqueceu"]
        assert saved(page, "Planilha (Excel)").startswith(b"PK")
        assert saved(page, "Espelhos (PDF)").count(b".pdf") == 2 * 3

        # Her own link first, or nobody could come back.
        go(page, "Pessoas")
        page.get_by_role("link", name="Márcia Conceição").click()
        press(page, "Gerar um link de acesso")
        expect(dialog).to_contain_text("ninguém do RH")
        press(dialog, "Fechar")
        press(page, "Incluir no RH")
        confirm(page)
        make_a_link(page)
        expect(page.locator(".who")).to_contain_text("Márcia")
        open_at(page, "people?person=12")
        his = page.context.browser.new_page(locale="pt-BR", viewport=PHONE)
        his.goto(make_a_link(page))
        press(his, "Dar ciência")
        confirm(his, "0h40")
        assert "token" not in his.url
        go(page, "O mês")
        expect(page.locator(".aside")).to_contain_text("Deram ciência: 1 de 3")
        page.get_by_role("link", name="Ainda sem ciência").click()
        expect(page.get_by_role("rowheader")).to_have_text(["Ítalo Brandão", "Márcia Conceição"])


def make_a_link(page):
    press(page, "Gerar um link de acesso")
    press(page, "Confirmar")
    link = page.get_by_role("textbox", name="Link de acesso").input_value()
    press(page, "Fechar")
    return link


def test_several_days_and_a_teams_morning_are_each_one_confirmation_by_keyboard(empty):
    load(empty, more=DAYS + "1,2026-06-10,09:00,12:00,13:00,18:00\n1,2026-06-12,10:30,12:00,13:00,18:00\n")
    with visit(empty) as page:
        page.get_by_role("button", name="Correct several days").press("Enter")
        page.get_by_role("button", name="Rui Paz, 10 Jun").focus()
        for key in "ArrowRight", "Enter", "ArrowRight", "Space":
            page.keyboard.press(key)
        fill(page, {"Reason": "At a fair"})
        page.keyboard.press("Enter")
        expect(card(page).get_by_role("row")).to_have_count(3)
        check_access(page, "several-card")
        confirm(page, "Approve corrections: 2")
        press(page, "Excuse a team's hours")
        fill(
            page.get_by_role("dialog"),
            {"Team": ("<b>Loja</b>",), "Day": "2026-06-12", "From": "09:00", "To": "11:00", "Reason": "A strike"},
        )
        press(page.get_by_role("dialog"), "Preview")
        confirm(page, "Late 1h30 → 0h00")
        cell = page.get_by_role("button", name="Rui Paz, 11 Jun: Worked")
        cell.press("Enter")
        expect(page.get_by_role("dialog")).to_contain_text("Approved by Operator")
        page.keyboard.press("Escape")
        expect(cell).to_be_focused()
    assert len(empty.run("audit", "--kind", "aprovacao")["registros"]) == 4


def test_a_person_is_added_moved_and_given_leave_and_a_roster(empty):
    empty.environment["PONTO_TODAY"] = "2026-06-20"
    load(empty, '[company]\nrules = "clt"\n[schedules.noite]\ntimes = ["18:00", "23:00"]\n')
    with visit(empty) as page:
        dialog = page.get_by_role("dialog").last
        go(page, "People")
        press(page, "Add a person")
        fill(dialog, {"Id": "3", "Name": "Bia Luz", "Team": "Fábrica", "Manager": "Marta"})
        press(page, "Preview")
        expect(page.get_by_role("alert")).to_contain_text("Rui Paz")
        fill(dialog, {"Id": "4"})
        press(page, "Preview")
        confirm(page, "NameBia Luz", "Manager's id1")
        press(page, "Change")
        fill(dialog, {"Badge": "77", "Schedule": ("noite",), "Holds from": "2026-06-15"})
        check_access(page, "person-form")
        press(page, "Preview")
        confirm(page)
        expect(page.get_by_role("row", name="15 Jun 2026")).to_contain_text("Schedule: padrao → noite; Badge: – → 77")
        fill(page, {"First day": "2026-06-16", "Last day": "2026-06-17"})
        press(page, "Record leave")
        confirm(page)
        expect(page.get_by_role("row", name="Sick note")).to_contain_text("16 Jun 2026 – 17 Jun 2026")
        press(page, "Remove")
        confirm(page)
        expect(page.get_by_role("row", name="Sick note")).to_have_count(0)

        go(page, "Roster")
        fill(page, {"Put on the days that I choose": ("noite",)})
        for day in 13, 14:
            press(page, f"Rui Paz, {day} Jun: Day off")
        press(page, "Save")
        confirm(page, "No weekly rest")
        expect(page.get_by_role("button", name="Rui Paz, 14 Jun: noite")).to_be_visible()


def test_a_setting_is_previewed_with_what_it_moves_and_keeps_the_files_comments(empty):
    load(empty, '[company]\nname = "Acme" # as on the contract\n')
    with visit(empty) as page:
        open_at(page, "settings?tab=holidays")
        press(page, "Add: Your own holidays")
        fill(page, {"Date": "2026-06-11"})
        press(page, "Save")
        expect(card(page).get_by_role("row", name="Absences")).to_contain_text("1 → 0")
        check_access(page, "settings-card")
        confirm(page, "11 Jun 2026", "People whose figures move: 3")
        open_at(page, "settings?tab=layouts")
        press(page, "Add")
        fill(page, {"Short name": "dominio", "The company's code": "3", "Overtime 50%": "150", "Working days": "-"})
        press(page, "Save")
        confirm(page)
        go(page, "The month")
        press(page, "Events: dominio")
        expect(page.get_by_role("alert")).to_contain_text("Give each its code under Schedules and rules")
    written = (empty.folder / "data/ponto.toml").read_text()
    assert written.startswith('[company]\nname = "Acme" # as on the contract\nholidays = [2026-06-11]\n')
    assert {it["via"] for it in empty.run("audit", "--kind", "regras")["registros"]} == {"web"}


SCREENS = """month timesheet?person=5 approvals requests exceptions people people?person=5 roster loads settings
settings?tab=holidays settings?tab=rules settings?tab=agreements settings?tab=sites settings?tab=company
settings?tab=layouts settings?tab=roles overview assistant policies?q=hotel sql audit""".split()


@pytest.mark.parametrize(
    "options",
    [
        {"locale": "pt-BR", "color_scheme": "dark", "viewport": PHONE},
        {"locale": "en-GB", "color_scheme": "light", "viewport": {"width": 1440, "height": 900}},
    ],
    ids=["phone", "desktop"],
)
def test_every_screen_fits_and_has_no_serious_fault_of_access(empty, model, options):
    empty.run("seed", "--sites", "--employees", "24", "--out", "demo")
    empty.run("etl", "demo")
    empty.run("requests", "open", "exterior", "5", "--from", "2099-01-01", "--to", "2099-03-01", "--yes")
    with visit(empty, **options) as page:
        for screen in SCREENS:
            open_at(page, screen)
            expect(page.get_by_role("alert")).to_have_count(0)
            check_access(page, f"{options['locale']}-{screen}")
        open_at(page, "month")
        page.locator("button.remark").first.click()
        expect(page.locator(".slots")).to_be_visible()
        check_access(page, f"{options['locale']}-day")
        page.keyboard.press("Escape")
        page.locator(".preferences button").last.click()
        expect(page.locator("[name=password]")).to_be_visible()
        check_access(page, f"{options['locale']}-sign-in")
