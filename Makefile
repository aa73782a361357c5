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

bench: .venv/has-bench .venv/has-test .venv/protograf/installed
	PROTOGRAF_PYTHON="$(CURDIR)/.venv/protograf/bin/python" $(BIN)/python benchmarks/run_all.py

# It gets an environment of its own, as it would hold back the libraries that boardgen uses.
.venv/protograf/installed: | $(BIN)/python
	$(PYTHON) -m venv $(@D)
	$(@D)/bin/python -m pip install --quiet --disable-pip-version-check protograf==0.5.2
	@touch $@

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/has-%: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --disable-pip-version-check -e '.$(if $(filter base,$*),,[$*])'
	@touch $@
