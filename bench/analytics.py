"""The benchmarks of the tables of people's own data, on three years of a company with two sites."""

import csv
import json
import re
import shutil
import time
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from statistics import median

import polars as pl
from loads import CLT, generate, load_anew, middle
from programs import Ponto, Row, Session, check

MANUAL = Path(__file__).parent.parent / "docs" / "sql.md"
TABLES = '[governance]\ntables = ["agregados_mensais", "colaboradores", "dias", "colaborador_meses", "afastamentos"]\n'
EVERY_DAY = "SELECT EXTRACT(DAYOFWEEK FROM data), SUM(hora_extra_minutos) FROM rh_analytics.dias GROUP BY 1"
LAST_DAYS = ["2026-12-21", "2026-12-22", "2026-12-23", "2026-12-28", "2026-12-29", "2026-12-30"]


def milliseconds(session: Session, sql: str) -> float:
    """The first run only warms it."""
    times = []
    for _ in range(6):
        started = time.perf_counter()
        session.call("analytics_rh", consulta_sql=sql)
        times.append(1000 * (time.perf_counter() - started))
    return median(times[1:])


def without_last_days(ponto: Ponto, folder: Path, people: int) -> list[Path]:
    """Loads all but the last days, and gives a file for each of those."""
    files = generate(ponto, folder / "three-years", people, ["--from", "2024-01-01", "--to", LAST_DAYS[-1]])
    staff = pl.read_csv(files / "colaboradores.csv", infer_schema=False)
    site = pl.format("s{}", pl.col("id").cast(pl.Int64) % 2)
    staff.with_columns(estabelecimento=site).write_csv(files / "colaboradores.csv")
    first = pl.date(2026, 1, 1) + pl.duration(days=pl.col("id").cast(pl.Int64) % 380)
    leave = staff.select(colaborador_id="id", tipo=pl.lit("atestado"), inicio=first, fim=first + pl.duration(days=2))
    leave.write_csv(files / "afastamentos.csv")
    (files / "batidas.csv").rename(folder / "all-days.csv")
    days = pl.scan_csv(folder / "all-days.csv", infer_schema=False)
    days.filter(pl.col("data") < LAST_DAYS[0]).sink_csv(files / "batidas.csv")
    last = days.filter(pl.col("data") >= LAST_DAYS[0]).collect()
    for date in LAST_DAYS:
        last.filter(pl.col("data") == date).write_csv(folder / f"{date}.csv")
    load_anew(ponto, files, f"{CLT}[sites.s0]\n[sites.s1]\n")
    (files / "colaboradores.csv").rename(folder / "staff.csv")
    shutil.rmtree(files)
    (folder / "all-days.csv").unlink()
    return [folder / f"{date}.csv" for date in LAST_DAYS]


def a_managers_query(ponto: Ponto, staff: Path, sql: str) -> Row:
    with staff.open(encoding="utf-8") as file:
        managers = sorted({row["gestor_id"] for row in csv.DictReader(file)} - {""}, key=int)
    count = "SELECT COUNT(*) FROM rh_analytics.colaboradores"
    sizes = {it: json.loads(ponto.run("--as", it, "query", count).output)["rows"][0][0] for it in managers[:12]}
    manager = min(sizes, key=lambda it: abs(sizes[it] - 200))
    first, *later = (ponto.run("--as", manager, "query", sql) for _ in range(4))
    result = f"{first.seconds:.2f} s at first, then {middle(later).seconds:.2f} s"
    return Row(f"`query` on those days, by a manager of {sizes[manager]:,}", result)


def measure(ponto: Ponto, folder: Path, people: int) -> Iterator[Row]:
    days = without_last_days(ponto, folder, people)
    ponto.environment["PONTO_TODAY"] = LAST_DAYS[-1]
    off = middle([ponto.run("etl", day) for day in days[:3]])
    check(not (ponto.data / "warehouse.tables").exists(), "a table that is off was built")
    with (ponto.data / "ponto.toml").open("a") as settings:
        settings.write(TABLES)
    whole = ponto.run("publish")
    on = middle([ponto.run("etl", day) for day in days[3:]])
    rows = json.loads(ponto.run("query", "SELECT COUNT(*) FROM rh_analytics.dias").output)["rows"][0][0]
    check(rows > 1000 * people, "the table of days was too small")
    size = sum(file.stat().st_size for file in (ponto.data / "warehouse.tables").glob("*.parquet")) / 2**20
    yield Row(f"Building the four tables, with {rows:,} days", f"{whole.seconds:.1f} s, into {size:.0f} MiB of files")
    added = on.seconds - off.seconds
    yield Row("Publishing one more day to them", f"{added:.2f} s, on a load of {off.seconds:.2f} s", "1 s", added < 1)

    questions = re.findall(r"```sql\n(.*?)```", MANUAL.read_text(encoding="utf-8"), re.S)
    with closing(Session(ponto)) as session:
        times, every_day = [milliseconds(session, sql) for sql in questions], milliseconds(session, EVERY_DAY)
    result = ", ".join(f"{it:.0f}" for it in times) + " ms"
    yield Row("The ten questions, in order", result, "300 ms each", len(times) == 10 and max(times) < 300)
    yield Row("Overtime by weekday, over all those days", f"{every_day:.0f} ms")
    yield a_managers_query(ponto, folder / "staff.csv", questions[-1])
    del ponto.environment["PONTO_TODAY"]
