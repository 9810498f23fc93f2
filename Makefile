# The first Python on PATH that is new enough. Override it with `make PYTHON=...`.
NEW_ENOUGH := import sys; sys.exit(sys.version_info < (3, 11))
PYTHON ?= $(shell for python in python3 python3.14 python3.13 python3.12 python3.11 python; do \
	$$python -c '$(NEW_ENOUGH)' 2>/dev/null && echo $$python && break; done)

BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt

# The tests that use the site's database, and so run on both kinds.
SITE_TESTS := $(addprefix tests/,accounts api chat lobby mail matches news notices privacy progression)
PYTEST := $(BIN)/python -m pytest --numprocesses auto --maxprocesses 4 --dist loadfile \
	--no-loadscope-reorder

# The tests start many processes, and each would compile the whole project again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run test test-production lint bench bench-load

run: .venv/installed-run
	@exec $(BIN)/kisarra serve $(ARGS)

test: .venv/installed-test
	$(PYTEST) $(ARGS)

test-production: .venv/installed-test
	$(BIN)/python -m tests.services $(PYTEST) tests/production $(SITE_TESTS) $(ARGS)

lint: .venv/installed-lint node_modules/.bin/biome
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	node_modules/.bin/biome ci --error-on-warnings .
	node_modules/.bin/tsc
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: .venv/installed-run
	$(BIN)/python -m benchmarks.turns $(ARGS)

bench-load: .venv/installed-bench
	$(BIN)/python -m benchmarks.load $(ARGS)

$(BIN)/pip:
	@"$(PYTHON)" -c '$(NEW_ENOUGH)' 2>/dev/null || { \
		echo "Kisarra needs Python 3.11 or later, and found $$($(or $(PYTHON),python3) -V 2>/dev/null || echo none)."; \
		echo "Install it, or name it: make run PYTHON=/path/to/python3"; exit 1; }
	@"$(PYTHON)" -m venv .venv || { \
		echo "Python could not create .venv. On Debian and Ubuntu, install python3-venv."; exit 1; }

.venv/installed-run: pyproject.toml constraints.txt | $(BIN)/pip
	@echo "Installing Kisarra into .venv. The first time takes about a minute."
	@$(INSTALL) -e .
	@touch $@

.venv/installed-%: .venv/installed-run
	$(INSTALL) -e '.[$*]'
	@touch $@

node_modules/.bin/biome: package.json
	npm install --no-package-lock --no-audit --no-fund
	@touch $@
