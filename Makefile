PYTHON ?= python3
VENV := .venv
PIP := $(VENV)/bin/python -m pip install --quiet --disable-pip-version-check

.PHONY: run test bundle lock

run: $(VENV)/.run
	@$(VENV)/bin/yakazu serve $(ARGS)

# The tests start Python dozens of times, and without bytecode each start compiles the project.
test: export PYTHONDONTWRITEBYTECODE :=
test: $(VENV)/.dev
	@$(VENV)/bin/python .ci/bundle.py --is-fresh || $(MAKE) bundle
	@$(VENV)/bin/python -m tests.browser.chromium
	$(VENV)/bin/pytest -n logical --maxprocesses 4 --dist worksteal $(if $(CI),,-m "not slow") $(ARGS)

# Rewrites static/dist. Needs npm. BUNDLE=--check only fails if it is stale.
bundle: $(VENV)/.dev .ci/node_modules/.package-lock.json
	$(VENV)/bin/python .ci/bundle.py $(BUNDLE)

.ci/node_modules/.package-lock.json: .ci/package-lock.json
	npm ci --prefix .ci --no-audit --no-fund --ignore-scripts --loglevel error

# Rewrites the locks from the ranges in pyproject.toml. Needs uv.
lock:
	uv pip compile --quiet --universal --python-version 3.11 --no-header --no-annotate \
		pyproject.toml --extra postgres --group dev -o requirements/dev.txt
	uv pip compile --quiet --universal --python-version 3.11 --no-header --no-annotate \
		pyproject.toml -c requirements/dev.txt -o requirements/run.txt

$(VENV)/bin/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or newer is needed; name one with PYTHON=...")'
	$(PYTHON) -m venv $(VENV)

$(VENV)/.run: pyproject.toml requirements/run.txt | $(VENV)/bin/python
	@echo "Installing into $(VENV)"
	@$(PIP) -r requirements/run.txt
	@$(PIP) --no-deps --editable .
	@touch $@

$(VENV)/.dev: requirements/dev.txt $(VENV)/.run
	@echo "Installing the test tools into $(VENV)"
	@$(PIP) -r requirements/dev.txt
	@touch $@
