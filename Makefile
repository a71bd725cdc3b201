PYTHON ?= python3
BIN := .venv/bin

.PHONY: demo quick test matrix benchmarks

demo: .venv/.demo
	$(BIN)/conformance demo

quick: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/pytest --quiet --numprocesses 2 --dist loadfile -m 'not (server or runtime or browser or slow)' $(ARGS)

test: .venv/.test
	$(BIN)/tox -- $(ARGS)

matrix: .venv/.dev
	$(BIN)/python -m scripts.matrix $(ARGS)

benchmarks: .venv/.dev
	$(BIN)/python -m benchmarks $(ARGS)

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/.demo: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable '.[reference,tantivy]'
	touch $@

.venv/.dev: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable '.[dev]'
	touch $@

.venv/.test: | $(BIN)/python
	$(BIN)/python -m pip install --quiet tox
	touch $@
