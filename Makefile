# Each target installs what it needs. See docs/dev/toolchain.md.

PYTHON ?= python3
VENV ?= .venv
PYTEST_ARGS ?= --numprocesses auto --maxprocesses 4 --dist worksteal

BIN := $(VENV)/bin
NODE_BIN := node_modules/.bin
PIP_INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt

# These files record what has been installed.
SITE_TOOLS := $(VENV)/.site-tools
PYTHON_TOOLS := $(VENV)/.dev-tools
NODE_TOOLS := node_modules/.dev-tools

.PHONY: serve build test test-all test-site bench lint format browser prerequisites
.NOTPARALLEL:

serve: $(SITE_TOOLS)
	$(BIN)/rollerlib serve

build: $(SITE_TOOLS)
	$(BIN)/rollerlib build

test: lint test-site
	RV_SITE_DIR=.cache/test-site $(BIN)/pytest -m "not slow" $(PYTEST_ARGS)

# .ci/run leaves geckodriver in .cache, on a system that has none.
test-all: test-site
	PATH="$$PATH:$(CURDIR)/.cache/geckodriver/bin" \
	  RV_SITE_DIR=.cache/test-site $(BIN)/pytest -m slow $(PYTEST_ARGS)

test-site: browser $(NODE_TOOLS)
	$(BIN)/rollerlib build --site-dir .cache/test-site --site-url http://127.0.0.1/repo/ \
	  --relay ws://127.0.0.1:9

bench: browser $(NODE_TOOLS)
	$(BIN)/python -m tests.bench $(BENCH_ARGS)

lint: $(PYTHON_TOOLS) $(NODE_TOOLS)
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo
	$(BIN)/python -m build_scripts.protocol_types --check
	$(NODE_BIN)/biome ci --error-on-warnings
	$(NODE_BIN)/tsc
	$(NODE_BIN)/tsc --project overrides/js/offline/worker

format: $(PYTHON_TOOLS) $(NODE_TOOLS)
	$(BIN)/ruff check --fix-only
	$(BIN)/ruff format
	$(BIN)/python -m build_scripts.protocol_types
	$(NODE_BIN)/biome check --write

browser: $(PYTHON_TOOLS)
	$(BIN)/python tests/support/chromium.py

prerequisites:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null \
	  || { echo "Falta o Python 3.11 ou mais novo: instale-o, ou indique-o com PYTHON=caminho." >&2; exit 1; }
	@test -x $(BIN)/pip || $(PYTHON) -c 'import ensurepip' 2>/dev/null \
	  || { echo "Falta o módulo venv do Python: no Debian e no Ubuntu, instale o pacote python3-venv." >&2; exit 1; }
	@node -e 'process.exit(parseInt(process.versions.node) < 20 ? 1 : 0)' 2>/dev/null \
	  || { echo "Falta o Node.js 20 ou mais novo: instale-o de https://nodejs.org." >&2; exit 1; }
	@command -v npm >/dev/null \
	  || { echo "Falta o npm, que acompanha o Node.js: instale-o de https://nodejs.org." >&2; exit 1; }

$(BIN)/pip: | prerequisites
	$(PYTHON) -m venv $(VENV)

$(SITE_TOOLS): pyproject.toml constraints.txt | $(BIN)/pip
	$(PIP_INSTALL) --editable .
	@touch $@

$(PYTHON_TOOLS): pyproject.toml constraints.txt | $(BIN)/pip
	$(PIP_INSTALL) --editable '.[dev]'
	@touch $@ $(SITE_TOOLS)

$(NODE_TOOLS): package-lock.json | prerequisites
	npm ci --include=dev --ignore-scripts --no-audit --no-fund
	@touch $@
