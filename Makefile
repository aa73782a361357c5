# Every target sets up what it needs in VENV.
PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin

.PHONY: kits test quick lint schema pictures bench

kits: $(VENV)/has-base
	$(BIN)/boardgen build

test: $(VENV)/has-test
	$(BIN)/pytest -q -n auto --maxprocesses 4

quick: $(VENV)/has-test
	$(BIN)/pytest -q -n auto --maxprocesses 4 -m "not slow"

lint: $(VENV)/has-lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --strict
	$(BIN)/lint-imports

schema: $(VENV)/has-test
	$(BIN)/python -m tests.starter.regenerate

pictures: $(VENV)/has-test
	PYTHONPATH=. $(BIN)/python docs/pictures/make_pictures.py $(PICTURES)

bench: $(VENV)/has-bench $(VENV)/has-test $(VENV)/protograf/installed
	PROTOGRAF_PYTHON="$(CURDIR)/$(VENV)/protograf/bin/python" $(BIN)/python -m benchmarks.run_all

# It gets an environment of its own, as it would hold back the libraries that boardgen uses.
$(VENV)/protograf/installed: | $(BIN)/python
	$(PYTHON) -m venv $(@D)
	$(@D)/bin/python -m pip install --quiet --disable-pip-version-check protograf==0.5.2
	@touch $@

$(BIN)/python:
	$(PYTHON) -m venv $(VENV)

$(VENV)/has-%: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --disable-pip-version-check -e '.$(if $(filter base,$*),,[$*])'
	@touch $@
