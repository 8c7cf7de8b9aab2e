PYTHON ?= python3
# Only the command line changes these: conda, for one, puts a HOST of its own in the environment.
HOST := 127.0.0.1
PORT := 8000
BIN := .venv/bin
NODE_BIN := node_modules/.bin
NODE_TOOLS := node_modules/.package-lock.json
# For the scripts that do not run in the page, and so are not in tsconfig.json.
CHECK_JS := $(NODE_BIN)/tsc --ignoreConfig --strict --checkJs --noEmit --skipLibCheck

# How many tests run at once: a number, or auto for one to each core.
WORKERS := auto
IN_PYODIDE := e2e/test_rules_in_pyodide.py
LINTS := lint-types lint-python lint-scripts

# Container images set this, and then every worker compiles the whole project again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: serve build test check lint $(LINTS) format unit e2e e2e-browsers e2e-pyodide bench node browser

serve: .venv/app node
	@$(BIN)/eastmark serve --host $(HOST) --port $(PORT)

build: .venv/app node
	@$(BIN)/eastmark build --out build/site

test: check
	@$(MAKE) --no-print-directory e2e

# All that needs no browser, side by side.
check: .venv/dev $(NODE_TOOLS)
	@$(MAKE) --no-print-directory -j2 unit lint

lint: $(LINTS)

lint-types: .venv/dev
	$(BIN)/mypy

lint-python: .venv/dev
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/lint-imports

lint-scripts: $(NODE_TOOLS)
	$(NODE_BIN)/biome ci --error-on-warnings
	$(NODE_BIN)/tsc
	$(CHECK_JS) --lib es2022,webworker static/sw.js
	$(CHECK_JS) --module nodenext --types node py/eastmark/site/*.mjs

format: .venv/dev $(NODE_TOOLS)
	$(BIN)/ruff format
	$(NODE_BIN)/biome check --write

unit: .venv/dev node
	$(BIN)/pytest -q -n $(WORKERS) --dist worksteal tests

e2e: .venv/dev $(NODE_TOOLS) browser
	@$(MAKE) --no-print-directory -j2 e2e-browsers e2e-pyodide

e2e-browsers:
	$(BIN)/pytest -q -rsfE -n $(WORKERS) --dist loadgroup --no-loadscope-reorder \
		e2e --ignore $(IN_PYODIDE)

# In the time that the browsers spend waiting for their next frame.
e2e-pyodide:
	nice -n 19 $(BIN)/pytest -q $(IN_PYODIDE)

bench: .venv/dev node browser
	$(BIN)/python -m e2e.bench

node:
	@node -e 'process.exit(parseInt(process.versions.node) < 20 ? 1 : 0)' 2>/dev/null \
		&& command -v npm >/dev/null \
		|| { echo "East Mark needs Node.js 20 or later, with npm: https://nodejs.org"; exit 1; }

browser: .venv/dev
	@$(BIN)/python -m e2e.support.chromium

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null \
		|| { echo "East Mark needs Python 3.11 or later. Name it with: make PYTHON=python3.12"; exit 1; }
	@$(PYTHON) -m venv .venv \
		|| { echo "Python's venv module is missing. On Debian: apt install python3-venv"; exit 1; }

.venv/app: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --editable .
	@touch $@

.venv/dev: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --editable '.[dev]'
	@touch $@ .venv/app

$(NODE_TOOLS): package.json package-lock.json | node
	npm ci --include=dev --ignore-scripts --no-audit --no-fund
