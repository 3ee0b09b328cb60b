# The system's own Python, if it will do: it is built to run a fifth faster than one from pyenv.
WILL_DO := import ensurepip, sys; assert sys.version_info >= (3, 11)
PYTHON ?= $(shell /usr/bin/python3 -c '$(WILL_DO)' 2>/dev/null && echo /usr/bin/python3 || echo python3)
BIN := .venv/bin
PORT ?= 8000
# The tests start many processes, and each would otherwise compile everything again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run test test-servers test-firefox lint bench drill messages

run: .venv/has-site
	$(BIN)/pazaak serve --port $(PORT)

test: .venv/has-test
	$(BIN)/pytest -n 2 --dist loadfile --no-loadscope-reorder $(ARGS)

# The same tests on a throwaway PostgreSQL and Redis.
test-servers: .venv/has-test
	$(BIN)/python -m tests.support.services $(MAKE) test

test-firefox: .venv/has-test
	$(BIN)/pytest tests/firefox/outage_check.py

bench: .venv/has-test
	$(BIN)/python -m tests.load.bench $(ARGS)

drill: .venv/has-test
	$(BIN)/python -m tests.load.drill $(ARGS)

# On a new site, so that the content is as it is shipped.
messages: .venv/has-test
	folder=$$(mktemp -d); trap 'rm -rf "$$folder"' EXIT; \
	env -u DATABASE_URL PAZAAK_DATA_DIR=$$folder $(BIN)/pazaak catalogues $(ARGS)

lint: .venv/has-lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	PAZAAK_DATA_DIR=.mypy_cache/data $(BIN)/mypy
	$(BIN)/lint-imports

$(BIN)/pip:
	$(PYTHON) -m venv .venv

.venv/has-site: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable .
	touch $@

.venv/has-%: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable '.[$*]'
	touch $@
