PYTHON ?= python3
EXTRA ?= test
BIN := .venv/bin

.PHONY: demo test mutate lint bench reference clean

demo: .venv/has-test
	$(BIN)/grader demo --out demo

test: .venv/has-$(EXTRA)
	$(BIN)/pytest -q -rfEs -n auto --dist loadfile

mutate: .venv/has-test
	GRADER_MUTANTS=10000 $(BIN)/pytest -q -s tests/proofs/test_mutants.py

lint: .venv/has-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: .venv/has-bench
	$(BIN)/python -m benchmarks

reference: .venv/has-test
	$(BIN)/grader reference > docs/reference.md

clean:
	rm -rf .venv demo

# The package with one of its extras, installed again when the dependencies change.
.venv/has-%: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --editable '.[$*]'
	touch $@

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' || { \
	  echo "grader needs Python 3.11 or newer, and $(PYTHON) is older or missing."; \
	  echo "Name another one: make $(MAKECMDGOALS) PYTHON=python3.12"; exit 1; }
	$(PYTHON) -m venv .venv
