"""The same load as a data engineer would script it, under the `simple` rules: peer.py FOLDER DATABASE"""

import sys
from pathlib import Path

import adbc_driver_sqlite.dbapi
import polars as pl

SLOTS = ["entrada", "saida_almoco", "volta_almoco", "saida"]
STARTS, ENDS, TOLERANCE, DAY = 9 * 60, 18 * 60, 10, 24 * 60


def minute(slot: str) -> pl.Expr:
    return pl.col(slot).str.head(2).cast(pl.Int16) * 60 + pl.col(slot).str.slice(3, 2).cast(pl.Int16)


def measured(rows: pl.LazyFrame) -> pl.LazyFrame:
    late = pl.col("entrada") - STARTS
    is_next_day = pl.col("saida") < pl.max_horizontal(SLOTS[:3])
    left = pl.when(is_next_day).then(pl.col("saida") + DAY).otherwise("saida")
    return (
        rows.select("colaborador_id", "data", *map(minute, SLOTS))
        .unique(["colaborador_id", "data"], keep="last")
        .with_columns(
            atraso=pl.when(late > TOLERANCE).then(late).otherwise(0),
            hora_extra=(left - ENDS).clip(lower_bound=0).fill_null(0),
            incompleta=pl.any_horizontal(pl.col(SLOTS).is_null()),
        )
        # In the index's order, which SQLite builds fastest.
        .sort("colaborador_id", "data")
    )


def main(folder: Path, database: Path) -> None:
    people = pl.read_csv(folder / "colaboradores.csv")
    days = measured(pl.scan_csv(folder / "batidas.csv", schema_overrides={"data": pl.Date})).collect()
    months = (
        days.lazy()
        .join(people.lazy().select("id", "equipe"), left_on="colaborador_id", right_on="id")
        .group_by("equipe", mes=pl.col("data").dt.truncate("1mo"))
        .agg(pl.sum("atraso", "hora_extra", "incompleta"), pl.n_unique("colaborador_id").alias("colaboradores"))
        .with_columns(pl.col("mes").dt.strftime("%Y-%m"))
        .collect()
    )
    # As a number of days: the driver would print each date as text.
    days = days.with_columns(pl.col("data").to_physical())
    with adbc_driver_sqlite.dbapi.connect(str(database)) as connection, connection.cursor() as cursor:
        for name, table in ("colaboradores", people), ("batidas", days), ("agregados_mensais", months):
            cursor.adbc_ingest(name, table.to_arrow(compat_level=pl.CompatLevel.oldest()))
        cursor.execute("CREATE UNIQUE INDEX one_row_a_day ON batidas (colaborador_id, data)")
        connection.commit()


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
