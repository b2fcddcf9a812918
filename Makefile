PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/bin
PIP := $(BIN)/python -m pip install --quiet --disable-pip-version-check

.PHONY: book daily nightly setup setup-dev test test-bounds lint bench lock

book: setup
	$(BIN)/nuripress book config/book.yaml --out output/book

daily: setup
	$(BIN)/nuripress daily config/daily.yaml --out output/daily

# For cron, which mails whatever is printed. Each config/NAME.yaml in BOOKS is built into output/NAME.
BOOKS ?= config/book.yaml
nightly:
	@$(MAKE) --silent --no-print-directory setup
	@$(BIN)/nuripress nightly config/daily.yaml --out output/daily $(addprefix --book ,$(BOOKS))

setup: $(VENV)/.main

setup-dev: $(VENV)/.dev

test: setup-dev
	$(BIN)/pytest -n auto

# Kernels have no bounds checks as shipped. This compiles them again with checks on.
test-bounds: setup-dev
	NUMBA_BOUNDSCHECK=1 $(BIN)/pytest -n auto tests/engine tests/kinds

lint: setup-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# SOLVING and MAKING hold arguments, such as SOLVING="puzzles/ --peer name=command".
bench: setup-dev
	$(BIN)/python -m tests.benchmarks.solving $(SOLVING)
	$(BIN)/python -m tests.benchmarks.making $(MAKING)

# Needs uv. One lock serves every platform and Python version.
LOCK := uv pip compile --quiet --universal --python-version 3.11 --no-header --no-annotate
lock:
	$(LOCK) pyproject.toml -o requirements.lock
	$(LOCK) pyproject.toml --extra cluster --group dev -c requirements.lock -o requirements-dev.lock

$(VENV)/.main: requirements.lock pyproject.toml
	test -x $(BIN)/python || $(PYTHON) -m venv $(VENV)
	$(PIP) --no-compile -r requirements.lock
	$(PIP) --no-deps -e .
	touch $@

$(VENV)/.dev: $(VENV)/.main requirements-dev.lock
	$(PIP) --no-compile -r requirements-dev.lock
	touch $@
