"""The benchmarks of a server's answers, each timed at the client."""

import csv
import time
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing
from pathlib import Path
from statistics import median
from typing import TypeVar

from programs import TABLE, Ponto, Row, Session, check

T = TypeVar("T")
OVERTIME = f"SELECT equipe, SUM(total_hora_extra_minutos) AS minutos FROM {TABLE} GROUP BY equipe ORDER BY minutos DESC"


def timed(name: str, target_ms: int, work: Callable[[T], object], cases: Iterable[T]) -> Row:
    """The first case only warms it."""
    times = []
    for case in cases:
        started = time.perf_counter()
        work(case)
        times.append(1000 * (time.perf_counter() - started))
    usual = median(times[1:])
    return Row(name, f"{usual:.1f} ms", f"{target_ms} ms", usual < target_ms)


def start(ponto: Ponto) -> Row:
    sessions: list[Session] = []

    def list_tools(_: int) -> None:
        sessions.append(Session(ponto))
        check(len(sessions[-1].request("tools/list", {})["tools"]) > 0, "there are no tools")

    row = timed("`ponto mcp`, start to tool list", 50, list_tools, range(21))
    for session in sessions:
        session.close()
    return row


def measure(ponto: Ponto, staff: Path) -> Iterator[Row]:
    yield start(ponto)
    with staff.open(encoding="utf-8") as file:
        names = [name for name, count in Counter(row["nome"] for row in csv.DictReader(file)).items() if count == 1]
    with closing(Session(ponto)) as session:

        def month(name: str) -> None:
            answer = session.call(
                "consultar_batidas", nome_colaborador=name, data_inicio="2026-06-01", data_fim="2026-06-30"
            )
            check(answer["totais"]["dias_trabalhados"] > 0, f"{name} has no punches")

        def overtime(_: object = None) -> int:
            return sum(minutes for _, minutes in session.call("analytics_rh", consulta_sql=OVERTIME)["rows"])

        yield timed("A person's month, by name, over MCP", 2, month, names[:: len(names) // 200 + 1])
        yield timed("A warm local query, gate and audit included", 5, overtime, range(201))

        late_exit = {"data": "2026-06-10", "campo": "saida", "valor_proposto": "23:59", "motivo": "Benchmark"}
        requests = [session.call("solicitar_ajuste", nome_colaborador=name, **late_exit) for name in names[:21]]
        totals = [overtime()]

        def approve(request: int) -> None:
            session.call("aprovar_ajuste", ajuste_id=request, justificativa="Benchmark")
            totals.append(overtime())
            check(totals[-1] != totals[-2], "a query does not show an approval")

        yield timed("An approval, until a query shows it", 150, approve, [it["ajuste_id"] for it in requests])


def search(ponto: Ponto, questions: Path) -> Row:
    """Hybrid, if the model is in `ponto`'s cache."""
    ponto.run("etl")
    with questions.open(encoding="utf-8") as file, closing(Session(ponto)) as session:
        asked = [row["question"] for row in csv.DictReader(file)][::4]
        mode = session.call("consultar_politica", pergunta=asked[0])["mode"]
        name, target = f"A warm policy search, {mode}", {"keyword": 10, "hybrid": 100}[mode]
        return timed(name, target, lambda question: session.call("consultar_politica", pergunta=question), asked)
