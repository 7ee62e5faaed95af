"""Prints the table of docs/performance.md. It fails on a wrong result, never on a slow one."""

import argparse
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

import analytics
import calls
import crowd
import growth
import loads
import page
import payroll
from programs import Ponto, Row

QUESTIONS = Path(__file__).parent.parent / "seed" / "questions.csv"


def rows(binary: Path, model_cache: Path, folder: Path, people: int) -> Iterator[Row]:
    ponto, scratch, samples = (Ponto(binary, folder / name, folder) for name in ("store", "scratch", "samples"))
    yield from loads.measure(ponto, scratch, folder, people)
    yield from growth.measure(scratch, folder, people)
    yield from payroll.measure(scratch, people)
    yield from analytics.measure(scratch, folder, people)
    if sys.platform == "linux":
        yield from crowd.measure(scratch, folder, people)
    yield from calls.measure(ponto, folder / "year" / "colaboradores.csv")
    yield page.measure(ponto, folder / "year" / "colaboradores.csv")
    yield calls.search(samples, QUESTIONS)
    if model_cache.exists():
        yield calls.search(Ponto(binary, samples.data, model_cache), QUESTIONS)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("binary", type=Path)
    parser.add_argument("--model-cache", type=Path, required=True, help="where the search model may be")
    parser.add_argument("--people", type=int, default=10_000)
    options = parser.parse_args()
    print("| Work | Result | Target |\n|---|---|---|")
    # Beside the binary, as the system's temporary folder may be in memory, where a sync costs nothing.
    with tempfile.TemporaryDirectory(prefix="bench-", dir=options.binary.parent) as folder:
        for row in rows(options.binary, options.model_cache, Path(folder), options.people):
            print(f"| {row.work} | {row.result} | {row.target}{'' if row.is_met else ': missed'} |", flush=True)


if __name__ == "__main__":
    main()
