BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt

# Every dependency has a wheel for these, so nothing is compiled.
VERSIONS := 3.13 3.12 3.11 3.14
# Says which Python it is, if it is a 64-bit CPython of one of them, with the usual GIL.
IDENTIFY := import sys, sysconfig; \
	"%d.%d" % sys.version_info[:2] in "$(VERSIONS)".split() and sys.maxsize > 2**32 \
	and sys.implementation.name == "cpython" and not sysconfig.get_config_var("Py_GIL_DISABLED") \
	and sys.stdout.write("%s-%x" % (sys.base_prefix, sys.hexversion))
identity = $(shell "$(1)" -c '$(2)$(IDENTIFY)' 2>/dev/null)

# The first on PATH that suits and can make a .venv. Override it with `make PYTHON=...`.
PYTHON ?= $(firstword $(foreach python,python3 $(addprefix python,$(VERSIONS)) python,\
	$(if $(call identity,$(python),import ensurepip;),$(python))))

# A .venv is made anew if it does not work, or if another Python is asked for.
KEPT := $(call identity,$(BIN)/python,import pip;)
ifeq ($(origin PYTHON),command line)
ifneq ($(KEPT),$(call identity,$(PYTHON)))
KEPT :=
endif
endif

# The tests that use the site's database, and so run on both kinds.
SITE_TESTS := $(addprefix tests/,accounts api campaign chat clubs devices editor lobby mail matches news notices organizing play privacy progression realtime replays)
# The tests that start browsers, servers or commands, walk every route, or play many matches.
SLOW_TESTS := $(addprefix tests/,browser kisarra_site mail stored clubs/test_rounds.py \
	matches/test_pool.py matches/test_stored_sentences.py boards/test_words.py \
	games/kisarra/rules/test_properties.py)
PYTEST := $(BIN)/python -m pytest --numprocesses auto --maxprocesses 4 --dist loadfile \
	--no-loadscope-reorder

# The tests start many processes, and each would compile the whole project again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run test test-slow test-production lint translations bench bench-load

run: .venv/installed-run
	@exec $(BIN)/kisarra serve $(ARGS)

test: .venv/installed-test
	$(PYTEST) $(addprefix --ignore=,$(SLOW_TESTS)) $(ARGS)

test-slow: .venv/installed-test
	$(PYTEST) $(SLOW_TESTS) $(ARGS)

test-production: .venv/installed-test
	$(BIN)/python -m tests.services $(PYTEST) tests/production $(SITE_TESTS) $(ARGS)

lint: .venv/installed-lint node_modules/.bin/biome
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	node_modules/.bin/biome ci --error-on-warnings .
	node_modules/.bin/tsc
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/python manage.py update_translations --check

translations: .venv/installed-run
	$(BIN)/python manage.py update_translations

bench: .venv/installed-run
	$(BIN)/python -m benchmarks.turns $(ARGS)

bench-load: .venv/installed-bench
	$(BIN)/python -m benchmarks.load $(ARGS)

ifneq ($(KEPT),)
.venv/installed-run: pyproject.toml constraints.txt
	@echo "Updating .venv."
	@$(INSTALL) --only-binary :all: -e .
	@touch $@
else
.PHONY: .venv/installed-run
.venv/installed-run:
	@[ -n "$(call identity,$(PYTHON))" ] || { \
		echo "Kisarra needs 64-bit CPython 3.11 to 3.14, with its venv module (python3-venv on Debian)."; \
		echo "Found: $$("$(or $(PYTHON),python3)" -V 2>/dev/null || echo none)."; \
		echo "Install one, or name it: make run PYTHON=/path/to/python3"; exit 1; }
	@echo "Installing Kisarra into .venv. The first time takes about a minute."
	@rm -rf .venv.before; [ ! -e .venv ] || mv .venv .venv.before; \
	trap '[ -e $@ ] || { rm -rf .venv; [ ! -e .venv.before ] || mv .venv.before .venv; }; \
		rm -rf .venv.before' EXIT; trap 'exit 1' HUP INT TERM; \
	"$(PYTHON)" -m venv .venv || { \
		echo "Python could not create .venv. On Debian and Ubuntu, install python3-venv."; exit 1; }; \
	$(INSTALL) --only-binary :all: -e . || { \
		echo "The install failed, and has been undone. It needs the network, and Linux with"; \
		echo "glibc 2.28 or macOS 13 or later, on x86-64 or ARM64."; exit 1; }; \
	touch $@
endif

.venv/installed-%: .venv/installed-run
	$(INSTALL) -e '.[$*]'
	@touch $@

node_modules/.bin/biome: package.json
	npm install --no-package-lock --no-audit --no-fund
	@touch $@
