# Every target sets up what it needs in .venv.
PYTHON ?= python3
BIN := .venv/bin

.PHONY: kits test lint schema pictures bench

kits: .venv/has-base
	$(BIN)/boardgen build

test: .venv/has-test
	$(BIN)/pytest -q -n auto --maxprocesses 4

lint: .venv/has-lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --strict
	$(BIN)/lint-imports

schema: .venv/has-test
	$(BIN)/python -m tests.starter.regenerate

pictures: .venv/has-base
	$(BIN)/python docs/pictures/make_pictures.py

bench: .venv/has-bench
	$(BIN)/python benchmarks/run_all.py

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/has-%: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --disable-pip-version-check -e '.$(if $(filter base,$*),,[$*])'
	@touch $@
