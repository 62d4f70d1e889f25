PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/pip install --quiet --disable-pip-version-check --constraint constraints.txt --editable
PYTEST := $(BIN)/pytest --numprocesses auto --maxprocesses 4 --dist worksteal

# Some machines set this, and then every worker and server of the tests would compile all its modules anew.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run test quick lint bench figures generated image-check package-check

run: .venv/has-service
	$(BIN)/hexfarer serve

test: .venv/has-test
	$(PYTEST)

quick: .venv/has-test
	$(PYTEST) -m "not browser"

lint: .venv/has-test .venv/has-lint .ci/node_modules
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/hadolint Dockerfile
	.ci/node_modules/.bin/eslint --config .ci/eslint.config.js service tests
	.ci/node_modules/.bin/prettier --check "{service,tests,.ci}/**/*.{js,css}"

bench: .venv/has-test .venv/has-bench
	$(BIN)/python -m tests.benchmarks $(ONLY)

figures: .venv/has-test .venv/has-bench
	$(BIN)/python -m tests.benchmarks --write $(ONLY)

generated: .venv/has-test
	$(BIN)/hexfarer openapi > openapi.yaml
	$(BIN)/python -m tests.rules_page > docs/rules.md
	$(BIN)/python -m tests.rule_sets_page

image-check:
	bash .ci/image-check

package-check:
	PYTHON=$(PYTHON) bash .ci/package-check

$(BIN)/pip:
	$(PYTHON) -m venv .venv

.venv/has-service: pyproject.toml constraints.txt | $(BIN)/pip
	$(INSTALL) .
	touch $@

.venv/has-%: pyproject.toml constraints.txt | $(BIN)/pip
	$(INSTALL) '.[$*]'
	touch $@

.ci/node_modules: .ci/package.json
	npm install --prefix .ci --no-package-lock --no-audit --no-fund
	touch $@
