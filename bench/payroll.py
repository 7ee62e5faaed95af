"""The benchmarks of what a company with sites hands over for a month."""

import json
import shutil
from collections.abc import Iterator

from loads import middle
from programs import Ponto, Row, check

EVENTS = (
    "hora_extra_50 hora_extra_100 hora_extra_noturna_50 hora_extra_noturna_100 adicional_noturno horas_devidas "
    "falta dsr_perdido intervalo interjornada banco_pago atestado dias_uteis dias_repouso"
)
LAYOUT = "[layouts.dominio]\ncompany = 1\n[layouts.dominio.codes]\n" + "".join(
    f"{event} = {code}\n" for code, event in enumerate(EVENTS.split(), 1)
)


def measure(ponto: Ponto, people: int) -> Iterator[Row]:
    shutil.rmtree(ponto.data, ignore_errors=True)
    ponto.data.mkdir()
    (ponto.data / "ponto.toml").write_text(LAYOUT)
    # The night team, the shop and the rotation are two fifths more.
    ponto.run("etl", "--sites", "--employees", str(-(-people * 5 // 7) + 2))
    ponto.run("adjustments", "approve", "1", "--reason", "Seen", "--yes")
    commands = {"Events in a layout": ["export", "2026-06", "--layout", "dominio"], "The AEJ": ["aej", "2026-06"]}
    opened = {work: middle([ponto.run("month", *words) for _ in range(3)]) for work, words in commands.items()}
    ponto.run("month", "close", "2026-06", "--yes")
    for work, words in commands.items():
        closed = middle([ponto.run("month", *words) for _ in range(3)])
        count = json.loads(closed.output)["colaboradores"]
        check(count >= people, "the company with sites was too small")
        result = f"{opened[work].seconds:.2f} s while open, and {closed.seconds:.2f} s once closed"
        yield Row(
            f"{work}, for {count:,} people at two sites", result, "3 s", max(opened[work].seconds, closed.seconds) < 3
        )
