"""Ponto's holidays and PDFs, against programs that others wrote."""

import csv
import datetime

import holidays
import pypdf
from conftest import Ponto

STATES = [state for state in holidays.Brazil.subdivisions if len(state) == 2]
YEARS = range(2020, 2032)


def test_each_states_holidays_are_those_of_the_holidays_package(tmp_path):
    ponto = Ponto(tmp_path, None)
    (tmp_path / "data").mkdir()
    (tmp_path / "data/ponto.toml").write_text("".join(f'[sites.{it}]\nstate = "{it}"\n' for it in STATES))
    (tmp_path / "staff.csv").write_text("id,nome,estabelecimento\n" + "".join(f"{it},De {it},{it}\n" for it in STATES))
    ponto.run("etl", "staff.csv")
    assert len(STATES) == 27
    for state in STATES:
        for year in YEARS:
            days = ponto.run("punches", state, "--from", f"{year}-01-01", "--to", f"{year}-12-31")["dias"]
            found = {datetime.date.fromisoformat(day["data"]) for day in days if day["situacao"] == "feriado"}
            assert found == set(holidays.Brazil(subdiv=state, years=year)), (state, year)


def test_each_pdf_is_one_page_that_has_its_persons_totals(tmp_path):
    ponto = Ponto(tmp_path, None)
    ponto.run("etl", "--sites", "--employees", "12")
    ponto.run("month", "export", "2026-06", "--out", "june.csv")
    files = ponto.run("timesheet", "--month", "2026-06", "--pdf")["files"]
    with open(tmp_path / "june.csv", encoding="utf-8-sig") as file:
        people = list(csv.DictReader(file))
    assert len(files) == len(people) == 20
    for person, path in zip(people, files, strict=True):
        [page] = pypdf.PdfReader(tmp_path / path, strict=True).pages
        worked = "{}:{:02}".format(*divmod(int(person["trabalhado_minutos"]), 60))
        for said in (person["nome"], worked, "CNPJ 11.222.333/000", "Horário contratual", "Marcações originais"):
            assert said in page.extract_text()


def test_a_pdf_with_many_corrections_goes_on_in_another_page_and_loses_none(tmp_path):
    ponto = Ponto(tmp_path, None)
    ponto.run("etl", "--employees", "3")
    reasons = [f"Motivo{day:02} " + "muito longo, " * 30 for day in range(1, 31) if (day - 1) % 7 < 5]
    for reason in reasons:
        request = ("adjustments", "request", "1", "--date", f"2026-06-{reason[6:8]}", "--excuse", "17:00-18:00")
        number = ponto.run(*request, "--reason", reason, "--yes")["ajuste_id"]
        ponto.run("adjustments", "approve", str(number), "--reason", "Confere", "--yes")
    ponto.run("timesheet", "1", "--month", "2026-06", "--out", "page.pdf")
    pages = [page.extract_text() for page in pypdf.PdfReader(tmp_path / "page.pdf", strict=True).pages]
    assert len(pages) > 1 and all("Matias Furtado Dias" in page for page in pages)
    assert all(reason[:8] in "".join(pages) for reason in reasons) and "Reconheço" in pages[-1]
