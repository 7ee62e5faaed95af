"""The benchmark of the month's grid, in Chromium."""

import csv
import json
import shutil
import time
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright
from programs import Ponto, Row, check, serving

PAINTED = "new Promise(done => requestAnimationFrame(() => setTimeout(done)))"


def measure(ponto: Ponto, staff: Path) -> Row:
    with staff.open(encoding="utf-8") as file:
        people = list(csv.DictReader(file))
    managers = {person["gestor_id"] for person in people}
    manager, *team = [person for person in people if person["id"] not in managers][:201]
    with staff.with_name("team.csv").open("w", encoding="utf-8") as file:
        csv.writer(file).writerows(
            [("id", "nome", "gestor_id"), *((it["id"], it["nome"], manager["id"]) for it in team)]
        )
    ponto.run("etl", file.name)
    Path(file.name).unlink()
    token, times = json.loads(ponto.run("token", "issue", manager["id"]).output)["token"], []
    with serving(ponto) as (url, _), sync_playwright() as playwright:
        flags = ["--disable-background-networking", "--disable-component-update"]
        page = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=flags).new_page()
        page.goto(f"{url}/#/login?token={token}")
        page.wait_for_selector(".grid")
        for _ in range(5):
            page.goto("about:blank")
            started = time.perf_counter()
            page.goto(f"{url}/#/month?month=2026-06")
            page.wait_for_selector(".grid")
            page.evaluate(PAINTED)
            times.append(time.perf_counter() - started)
        check(page.locator(".grid tbody tr").count() == min(len(team) + 1, 200), "the grid lacks people")
    return Row(f"The month's grid, for a manager of {len(team)}", f"{median(times):.2f} s", "1 s", median(times) < 1)
