# Build through make: it links DuckDB's prebuilt library, where a bare `cargo build` compiles DuckDB for half an hour.

CACHE ?= $(or $(XDG_CACHE_HOME),$(HOME)/.cache)/ponto
TARGET := $(abspath $(or $(CARGO_TARGET_DIR),target))
PONTO := $(TARGET)/debug/ponto

# Build, test and lint share one set of packages and features: changing either recompiles much.
SELECTION := --workspace --locked --no-default-features

DUCKDB_VERSION := 2.0.0-r.1
DUCKDB_FILE := libduckdb.$(if $(filter Darwin,$(shell uname -s)),dylib,so)
DUCKDB := $(CACHE)/duckdb-$(DUCKDB_VERSION)/$(DUCKDB_FILE)
ifneq ($(wildcard $(DUCKDB))$(shell command -v npm),)
export DUCKDB_LIB_DIR := $(dir $(DUCKDB))
else
# Without npm the duckdb crate downloads the library itself, and the binary finds a copy beside it.
SELECTION += --features download-duckdb
DUCKDB :=
place-library = cp "$$(find '$(TARGET)/$(1)/build' -name $(DUCKDB_FILE) | head -n 1)" '$(TARGET)/$(1)/'
endif

# Apart from the user's own, so that testing does not turn their search hybrid.
MODEL_CACHE := $(CACHE)/e2e
PYTHON_TOOLS := $(CACHE)/python-$(firstword $(shell cksum tests/e2e/requirements.txt))
# Only to check the page: it is served as it is written.
NODE_PACKAGES := @biomejs/biome@2.6.11 axe-core@4.14.1 typescript@7.1.2
NODE_TOOLS := $(CACHE)/node-$(firstword $(shell echo $(NODE_PACKAGES) | cksum))
BENCH_TOOLS := $(CACHE)/bench-$(firstword $(shell cksum bench/requirements.txt))
PREFIX ?= $(HOME)/.local
PROFILE ?= release
COMPANY := $(if $(SEED),--seed $(SEED)) $(if $(EMPLOYEES),--employees $(EMPLOYEES)) $(if $(FROM),--from $(FROM)) $(if $(TO),--to $(TO))
SHIPPED := '$(TARGET)/$(PROFILE)/ponto' '$(or $(DUCKDB),$(TARGET)/$(PROFILE)/$(DUCKDB_FILE))'

.PHONY: help etl build release install dist bench fuzz test test-e2e test-bigquery lint format
.NOTPARALLEL:

help: ## List these targets
	@awk -F ':.*## ' '/^[a-z0-9-]+:.*## / { printf "  make %-14s %s\n", $$1, $$2 }' $(MAKEFILE_LIST)

etl: build ## Load the synthetic company into ./data (SEED=7 EMPLOYEES=500 FROM=2026-01-01 TO=2026-06-30)
	@'$(PONTO)' etl $(COMPANY)

build: $(DUCKDB) ## Build target/debug/ponto
	@cargo build $(SELECTION)
	@$(call place-library,debug)

release: $(DUCKDB) ## Build the optimised target/release/ponto
	cargo build $(SELECTION) --release
	@$(call place-library,release)

# The binary finds its library beside it, even through a link.
install: $(if $(filter debug,$(PROFILE)),build,release) ## Install ponto in ~/.local, or in PREFIX
	install -d '$(DESTDIR)$(PREFIX)/bin' '$(DESTDIR)$(PREFIX)/lib/ponto'
	install $(SHIPPED) '$(DESTDIR)$(PREFIX)/lib/ponto'
	ln -sf ../lib/ponto/ponto '$(DESTDIR)$(PREFIX)/bin/ponto'

dist: $(if $(filter debug,$(PROFILE)),build,release) ## Make an archive of the binary and its library, in target/dist
	@scripts/dist '$(TARGET)/dist' $(SHIPPED)

bench: release $(BENCH_TOOLS)/ready ## Measure the release binary, beside a polars script (needs 4 GB of disk)
	@'$(BENCH_TOOLS)/bin/python' -B bench/main.py '$(TARGET)/release/ponto' --model-cache '$(MODEL_CACHE)'

fuzz: build $(PYTHON_TOOLS)/ready ## Feed the parsers mangled files and queries, and DuckDB dear ones (ROUNDS=50)
	FUZZ_ROUNDS=$(or $(ROUNDS),50) cargo test $(SELECTION) --no-fail-fast -- mangled
	FUZZ_ROUNDS=$(or $(ROUNDS),50) PONTO='$(PONTO)' \
		'$(PYTHON_TOOLS)/bin/pytest' -p no:cacheprovider -p no:bqemulator tests/e2e/test_boundaries.py -k generated

test: $(DUCKDB) ## Run the tests (ONLY=word runs those with it in their name)
	cargo test $(SELECTION) --no-fail-fast -- $(ONLY)

test-e2e: build $(PYTHON_TOOLS)/ready $(NODE_TOOLS)/ready ## Drive the binary with the official Python MCP client, Chromium, axe-core, strace, a BigQuery emulator and the search model (225 MB)
	XDG_CACHE_HOME='$(MODEL_CACHE)' '$(PONTO)' --data '$(TARGET)/tmp' model pull
	MODEL_CACHE='$(MODEL_CACHE)' PONTO='$(PONTO)' AXE='$(NODE_TOOLS)/node_modules/axe-core/axe.min.js' \
		'$(PYTHON_TOOLS)/bin/pytest' -v -p no:cacheprovider -p no:bqemulator tests/e2e

test-bigquery: $(DUCKDB) ## Run the dialect cases on real BigQuery, in a scratch dataset (needs a project and a key)
	@test -n "$$GCP_PROJECT_ID" && test -n "$$GOOGLE_APPLICATION_CREDENTIALS$$GCP_SERVICE_ACCOUNT_JSON" || { \
		echo 'No credentials: export GCP_PROJECT_ID, and GOOGLE_APPLICATION_CREDENTIALS or GCP_SERVICE_ACCOUNT_JSON.' >&2; exit 1; }
	$(if $(GOOGLE_APPLICATION_CREDENTIALS),GOOGLE_APPLICATION_CREDENTIALS="$$(realpath "$$GOOGLE_APPLICATION_CREDENTIALS")") \
		cargo test $(SELECTION) --test dialect -- --ignored

lint: $(DUCKDB) $(PYTHON_TOOLS)/ready $(BENCH_TOOLS)/ready $(NODE_TOOLS)/ready ## Check format, lints, types and licences
	cargo fmt --all --check
	cargo clippy $(SELECTION) --all-targets -- -D warnings
	'$(PYTHON_TOOLS)/bin/ruff' format --no-cache --check bench scripts tests
	'$(PYTHON_TOOLS)/bin/ruff' check --no-cache bench scripts tests
	'$(PYTHON_TOOLS)/bin/mypy' --strict --cache-dir '$(TARGET)/mypy' --python-executable '$(BENCH_TOOLS)/bin/python' bench scripts
	'$(NODE_TOOLS)/node_modules/.bin/biome' check --error-on-warnings
	'$(NODE_TOOLS)/node_modules/.bin/tsc' -p src/web/page
	python3 scripts/licences.py

format: $(PYTHON_TOOLS)/ready $(NODE_TOOLS)/ready ## Format the code
	cargo fmt --all
	'$(PYTHON_TOOLS)/bin/ruff' format --no-cache bench scripts tests
	'$(NODE_TOOLS)/node_modules/.bin/biome' check --write

$(DUCKDB):
	@scripts/fetch-duckdb $(DUCKDB_VERSION) '$(@D)'

$(PYTHON_TOOLS)/ready: REQUIREMENTS := tests/e2e/requirements.txt
$(BENCH_TOOLS)/ready: REQUIREMENTS := bench/requirements.txt
$(PYTHON_TOOLS)/ready $(BENCH_TOOLS)/ready:
	python3 -m venv --clear '$(@D)'
	'$(@D)/bin/pip' install --quiet --disable-pip-version-check -r $(REQUIREMENTS)
	touch '$@'

$(NODE_TOOLS)/ready:
	npm install --silent --prefix '$(@D)' $(NODE_PACKAGES)
	touch '$@'
