PYTHON ?= python3
BIN := .venv/bin

.PHONY: demo test matrix benchmarks

demo: .venv/.demo
	$(BIN)/conformance demo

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
