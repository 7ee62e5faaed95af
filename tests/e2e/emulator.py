"""Starts bqemulator, a public BigQuery emulator, with the arguments of its own command."""

from bqemulator.cli import main
from bqemulator.storage.engine import DuckDBEngine

# It would download an extension for geography, which Ponto has no use for.
DuckDBEngine._load_spatial = lambda _engine: None

main()
