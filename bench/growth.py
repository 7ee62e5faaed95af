"""The benchmarks of a store that grows: daily files, two sites, three years, and a company too large for one sheet.

They show no memory: a child's peak starts at its parent's, and this process has held whole files by then.
"""

import json
import shutil
import zipfile
from collections.abc import Iterator
from pathlib import Path

import polars as pl
from loads import CLT, ROUNDS, generate, load_anew, loaded, middle
from programs import Ponto, Row, Run, check

JUNE = ["--from", "2026-06-01", "--to", "2026-06-30"]


def split(files: Path, folder: Path, rows: pl.DataFrame, by: list[str]) -> Path:
    """The same staff, and a file for each group of rows."""
    folder.mkdir()
    shutil.copy(files / "colaboradores.csv", folder)
    for key, group in rows.group_by(by):
        group.drop("site", strict=False).write_csv(folder / f"{'-'.join(map(str, key))}.csv")
    return folder


def days_of(files: Path) -> pl.DataFrame:
    return pl.read_csv(files / "batidas.csv", infer_schema=False)


def daily_files(ponto: Ponto, folder: Path) -> Iterator[Row]:
    year = folder / "year"
    daily = split(year, folder / "daily", days_of(year), ["data"])
    one, many = [], []
    for _ in range(ROUNDS):
        one.append(load_anew(ponto, year))
        expected = ponto.aggregates()
        many.append(load_anew(ponto, daily))
    check(ponto.aggregates() == expected, "daily files gave other aggregates")
    times, count = middle(many).seconds / middle(one).seconds, len(list(daily.iterdir())) - 1
    yield Row(
        f"That data as {count} daily files",
        f"{middle(many).seconds:.2f} s: {times:.1f} times as long",
        "2 times",
        times <= 2,
    )
    shutil.rmtree(daily)


def exceptions_of(ponto: Ponto, folder: Path, people: int) -> Run:
    files = generate(ponto, folder / f"june-{people}", people, JUNE)
    site = (pl.col("colaborador_id").cast(pl.Int64) % 2).alias("site")
    present = days_of(files).sample(fraction=0.97, seed=1).with_columns(site)
    load_anew(ponto, split(files, folder / f"sites-{people}", present, ["data", "site"]))
    check(len(json.loads(ponto.run("sources").output)["fontes"]) == 2, "two sites were not two sources")
    check(json.loads(ponto.run("exceptions", "--kind", "falta", *JUNE).output)["total"] > people / 3, "few were absent")
    return middle([ponto.run("exceptions", *JUNE) for _ in range(ROUNDS)])


def two_sites(ponto: Ponto, folder: Path, people: int) -> Iterator[Row]:
    tenth, whole = (exceptions_of(ponto, folder, count) for count in (people // 10, people))
    times = whole.seconds / tenth.seconds
    result = f"{whole.seconds:.2f} s: {times:.1f} times a tenth of the people"
    work = "`exceptions` for a month of two sites' daily files"
    yield Row(work, result, "1 s, 10 times", whole.seconds < 1 and times <= 10)


def month_end(ponto: Ponto, folder: Path, people: int, first: str) -> dict[str, Run]:
    """Of December 2026 under `clt`, with data from `first` on and no month closed."""
    files = generate(ponto, folder / f"since-{first}", people, ["--from", first, "--to", "2026-12-31"])
    load_anew(ponto, files, CLT)
    shutil.rmtree(files)
    closes = []
    for _ in range(3):
        closes.append(ponto.run("--today", "2027-01-05", "month", "close", "2026-12", "--yes"))
        ponto.run("month", "reopen", "2026-12", "--reason", "Again", "--yes")
    return {
        "month export": middle([ponto.run("month", "export", "2026-12") for _ in range(3)]),
        "month close": middle(closes),
        "balances": middle([ponto.run("balances", "7", "--date", "2026-12-31") for _ in range(3 * ROUNDS)]),
    }


def three_years(ponto: Ponto, folder: Path, people: int) -> Iterator[Row]:
    first, later = (month_end(ponto, folder, people, since) for since in ("2026-12-01", "2024-01-01"))
    for command, run in later.items():
        times = run.seconds / first[command].seconds
        result = f"{run.seconds:.2f} s: {times:.1f} times a first month's"
        yield Row(f"`{command}` after 36 months", result, "1.5 times", times <= 1.5)


def long_workbook(ponto: Ponto, folder: Path, people: int) -> Iterator[Row]:
    load = load_anew(ponto, generate(ponto, folder / "many", 4 * people, JUNE))
    export = ponto.run("month", "export", "2026-06", "--out", folder / "june.xlsx")
    with zipfile.ZipFile(folder / "june.xlsx") as workbook:
        sheets = workbook.read("xl/workbook.xml").count(b'name="dias')
    is_split = sheets > loaded(load, "colaboradores") * 30 // 2**20
    result = f"{export.seconds:.1f} s: {sheets} sheets of days"
    yield Row(f"The workbook of {4 * people:,} people", result, "It splits", is_split)


def measure(scratch: Ponto, folder: Path, people: int) -> Iterator[Row]:
    yield from daily_files(scratch, folder)
    yield from two_sites(scratch, folder, people)
    yield from three_years(scratch, folder, people)
    yield from long_workbook(scratch, folder, people)
