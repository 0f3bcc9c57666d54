# Each target does its own set-up, into .venv. Needs Python 3.11 or later.
PYTHON ?= python3
BIN := .venv/bin
SETUP := PYTHON="$(PYTHON)" sh scripts/setup.sh

.PHONY: help run demo install test lint catalogue bench soak redis browser cairo systemd
.NOTPARALLEL:

help:
	@echo "make run      start the bot; the first time, it asks for a token"
	@echo "make demo     play in your browser, with no token (ARGS='--port 8080 --no-browser')"
	@echo "make install  only install the command .venv/bin/gondolier"
	@echo "make test     run the tests (ARGS='-k canal')"
	@echo "make lint     run the linter, the type checker and the import rules"
	@echo "make catalogue  update the catalogue of sentences from the source"
	@echo "make bench    run the benchmarks"
	@echo "make soak     play whole games through 240 kills of the bot or Redis"

run: .venv/has-demo redis .env
	@exec $(BIN)/gondolier run --or-demo

demo: .venv/has-demo redis
	@exec $(BIN)/gondolier demo $(ARGS)

install: .venv/has-demo redis

test: .venv/has-dev redis browser systemd
	$(BIN)/pytest -n auto --dist worksteal $(ARGS)

lint: .venv/has-dev
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/python scripts/import_circles.py
	$(BIN)/python scripts/catalogue.py --check

catalogue: .venv/has-dev
	$(BIN)/python scripts/catalogue.py

bench: .venv/has-bench redis cairo
	$(BIN)/pytest tests/benchmarks -s $(ARGS)

soak: .venv/has-dev redis
	$(BIN)/pytest tests/soak/long.py -s $(ARGS)

redis browser cairo systemd:
	@$(SETUP) $@

.venv/has-%: pyproject.toml constraints.txt
	@$(SETUP) extra $*
	@touch $@

.env:
	@umask 077 && cp .env.example $@
