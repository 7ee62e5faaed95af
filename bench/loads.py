"""The benchmarks of loading files."""

import json
import shutil
import sqlite3
import sys
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from statistics import median

from programs import Ponto, Row, Run, check, run

ROUNDS = 5
CLT = '[company]\nrules = "clt"\n'
YEAR = ["--from", "2026-01-01", "--to", "2026-12-18"]


def generate(ponto: Ponto, folder: Path, people: int, period: list[str]) -> Path:
    """Only the two files that the peer reads too."""
    made = folder.with_suffix(".all")
    ponto.run("seed", "--out", made, "--employees", str(people), *period)
    folder.mkdir()
    for name in "colaboradores.csv", "batidas.csv":
        (made / name).rename(folder / name)
    shutil.rmtree(made)
    return folder


def load_anew(ponto: Ponto, files: Path, settings: str = "") -> Run:
    shutil.rmtree(ponto.data, ignore_errors=True)
    if settings:
        ponto.data.mkdir()
        (ponto.data / "ponto.toml").write_text(settings)
    return ponto.run("etl", "--strict", files)


def middle(runs: list[Run]) -> Run:
    return Run(median(it.seconds for it in runs), max(it.peak_mib for it in runs), runs[-1].output)


def loaded(load: Run, kind: str) -> int:
    return sum(file["loaded"] for file in json.loads(load.output)["files"] if file["kind"] == kind)


def against_peer(ponto: Ponto, folder: Path, people: int) -> tuple[Run, Run]:
    files, database = generate(ponto, folder / "year", people, YEAR), folder / "peer.sqlite"
    ours, theirs = [], []
    for _ in range(ROUNDS):
        ours.append(load_anew(ponto, files))
        database.unlink(missing_ok=True)
        theirs.append(run([sys.executable, Path(__file__).with_name("peer.py"), files, database]))
    with closing(sqlite3.connect(database)) as connection:
        expected = sorted(map(list, connection.execute("SELECT * FROM agregados_mensais")))
    check(len(expected) > 0 and ponto.aggregates() == expected, "Ponto's aggregates are not the peer's")
    return middle(ours), middle(theirs)


def measure(ponto: Ponto, scratch: Ponto, folder: Path, people: int) -> Iterator[Row]:
    """Leaves `ponto` with a year's data."""
    full, peer = against_peer(ponto, folder, people)
    yield Row(f"The peer's load of {loaded(full, 'batidas'):,} rows", str(peer))
    speed, memory = peer.seconds / full.seconds, full.peak_mib / peer.peak_mib
    result = f"{full}: {speed:.1f} times its speed, in {memory:.0%} of its memory"
    yield Row("That load, end to end", result, "3 times, in 50%", speed >= 3 and memory <= 0.5)

    large = load_anew(scratch, generate(scratch, folder / "large", 10 * people, YEAR))
    shutil.rmtree(folder / "large")
    times = large.seconds / full.seconds
    is_met = times <= 12 and large.peak_mib <= 2048
    yield Row("Ten times the rows", f"{large}: {times:.1f} times the time", "12 times, 2,048 MiB", is_met)

    dates = ["2026-12-21", "2026-12-22", "2026-12-23"]
    days = [generate(ponto, folder / date, people, ["--from", date, "--to", date]) for date in dates]
    loads, undos = [], []
    for files in days:
        before = ponto.aggregates()
        load = ponto.run("etl", "--strict", files / "batidas.csv")
        undos.append(ponto.run("loads", "undo", str(json.loads(load.output)["carga_id"]), "--reason", "Wrong", "--yes"))
        check(ponto.aggregates() == before, "undoing a day did not bring the aggregates back")
        ponto.run("etl", "--strict", files / "batidas.csv")
        loads.append(load)
    day, undo = middle(loads), middle(undos)
    check(loaded(day, "batidas") > 0.9 * people, "the day did not load")
    yield Row("One more day into that store", f"{day}: {day.seconds / full.seconds:.0%} of the load")
    times = undo.seconds / day.seconds
    yield Row("Undoing that day", f"{undo}: {times:.1f} times its load", "About 1", times <= 1.5)

    scratch.run("seed", "--out", folder / "clock", "--employees", str(people), "--format", "afd", *YEAR)
    clock = middle([load_anew(scratch, folder / "clock", CLT) for _ in range(3)])
    shutil.rmtree(folder / "clock")
    punches = loaded(clock, "afd")
    rate = punches / clock.seconds / 1e6
    work = f"A year's AFD under `clt`, of {punches:,} punches"
    yield Row(work, f"{clock}: {rate:.2f} million a second", "1.5 million", rate >= 1.5)
