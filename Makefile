PYTHON ?= python3
BIN := .venv/bin
PORT ?= 8000

.PHONY: run test lint

run: .venv/has-site
	$(BIN)/pazaak serve --port $(PORT)

test: .venv/has-test
	$(BIN)/pytest -n 2 --dist loadfile $(ARGS)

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
