PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/bin
PIP := $(BIN)/python -m pip install --quiet --disable-pip-version-check

.PHONY: new-venv book daily preview nightly setup setup-dev test test-quick test-bounds lessons lint lint-web bench bench-peers lock

book: setup
	$(BIN)/nuripress book config/book.yaml --out output/book

daily: setup
	$(BIN)/nuripress daily config/daily.yaml --out output/daily

# CONFIG=config/daily.yaml shows the series.
CONFIG := config/book.yaml
preview: setup
	$(BIN)/nuripress preview "$(CONFIG)"

# For cron, which mails whatever is printed. Each config/NAME.yaml in BOOKS is built into output/NAME.
BOOKS ?= config/book.yaml
nightly:
	@$(MAKE) --silent --no-print-directory setup
	@$(BIN)/nuripress nightly config/daily.yaml --out output/daily $(addprefix --book ,$(BOOKS))

setup: $(VENV)/.main

setup-dev: $(VENV)/.dev

test: setup-dev
	$(BIN)/pytest -n auto --dist worksteal

# A first answer within a minute: the formats, the wording and the rules of every kind.
QUICK := tests/formats tests/wording tests/test_atomic.py \
	$(addprefix tests/kinds/test_,rules.py fingerprint.py)
test-quick: setup-dev
	$(BIN)/pytest -n auto -q -x $(QUICK)

# Kernels have no bounds checks as shipped. This compiles them again with checks on.
test-bounds: setup-dev
	NUMBA_BOUNDSCHECK=1 $(BIN)/pytest -n auto --dist worksteal tests/engine tests/kinds

# After a technique is added, or changes its level.
lessons: setup-dev
	$(BIN)/python -m tests.make_lessons

lint: setup-dev lint-web
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# Node is needed for nothing but this and a few tests.
ifneq ($(shell command -v npm),)
lint-web: node_modules/.installed
	npm run --silent lint
else
lint-web:
	@echo "The JavaScript was NOT checked: install Node 20.19 or later, with npm." >&2
endif

node_modules/.installed: package.json
	npm install --silent --no-package-lock --ignore-scripts
	touch $@

# RELEASES, SOLVING and MAKING hold arguments, such as RELEASES="verify word --share 5" or
# SOLVING="puzzles/ --peer name=command".
bench: setup-dev
	$(BIN)/python -m tests.benchmarks.releases $(RELEASES)

bench-peers: setup-dev
	$(BIN)/python -m tests.benchmarks.solving $(SOLVING)
	$(BIN)/python -m tests.benchmarks.making $(MAKING)

# Needs uv. One lock serves every platform and Python version.
LOCK := uv pip compile --quiet --universal --python-version 3.11 --no-header --no-annotate
lock:
	$(LOCK) pyproject.toml -o requirements.lock
	$(LOCK) pyproject.toml --extra cluster --group dev -c requirements.lock -o requirements-dev.lock

# A Python's version, or nothing if it is too old, lacks a module or does not run.
version = $(shell $(1) -c 'import sys, $(2); v = sys.version_info; v < (3, 11) or print(v[1])' 2>/dev/null)
# A .venv is made again if it is of no use, or is not of the PYTHON that the command line names.
HAVE := $(call version,$(BIN)/python,pip)
WANT := $(if $(filter command,$(origin PYTHON)),$(call version,$(PYTHON),venv),$(HAVE))

new-venv:
	$(if $(call version,$(PYTHON),venv),,$(error nuripress needs Python 3.11 or later, and \
	"$(PYTHON)" is not one. Name one, as in: make PYTHON=python3.12))
	$(PYTHON) -m venv --clear $(VENV)

$(VENV)/.main: requirements.lock pyproject.toml $(if $(filter $(WANT),$(HAVE)),,new-venv)
	$(PIP) --no-compile -r requirements.lock
	$(PIP) --no-deps -e .
	touch $@

$(VENV)/.dev: $(VENV)/.main requirements-dev.lock
	$(PIP) --no-compile -r requirements-dev.lock
	touch $@
