PYTHON ?= python3
BIN := .venv/bin

.PHONY: demo test

demo: .venv/.demo
	$(BIN)/conformance demo

test: .venv/.test
	$(BIN)/tox -- $(ARGS)

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/.demo: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable '.[reference,tantivy]'
	touch $@

.venv/.test: | $(BIN)/python
	$(BIN)/python -m pip install --quiet tox
	touch $@
