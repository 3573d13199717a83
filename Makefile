PYTHON ?= python3
BIN := .venv/bin
CACHE ?= $(or $(XDG_CACHE_HOME),$(HOME)/.cache)/hearth-tests
# llama.cpp is compiled on the first install, and more jobs than this exhaust a small Pi's memory.
export CMAKE_BUILD_PARALLEL_LEVEL ?= 2
export CMAKE_ARGS ?= -DLLAVA_BUILD=OFF
STEP := deploy/step.sh
PIP_INSTALL := $(BIN)/pip install --constraint constraints.txt
WEB_TOOLS := tests/browser/node_modules
TEST_MODELS := HEARTH_MODELS_DIR=$(CACHE)/models HEARTH_SPEECH_MODEL=$(CACHE)/vosk
# The tests start Hearth in many processes, and without bytecode each compiles it anew.
PYTEST := PYTHONDONTWRITEBYTECODE= $(TEST_MODELS) $(BIN)/pytest -q --dist worksteal

.PHONY: demo install test lint test-models test-environment constraints

# `make demo ARGS="--language zh"` is the Chinese one.
demo: install
	@$(BIN)/hearth demo $(ARGS)

install: .venv/installed

test: lint test-models
	$(PYTEST) --numprocesses 4 --ignore tests/browser
	@# Chromium crawls on a core that it shares with other tests.
	$(PYTEST) --numprocesses 2 tests/browser

lint: .venv/installed-for-tests $(WEB_TOOLS)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(WEB_TOOLS)/.bin/biome ci --error-on-warnings
	shellcheck --external-sources --source-path=deploy deploy/*.sh .ci/run

test-models: .venv/installed-for-tests
	$(BIN)/python -m tests.speech_model $(CACHE)/vosk
	$(TEST_MODELS) $(BIN)/hearth models pull
	$(TEST_MODELS) $(BIN)/hearth models pull --language zh

# For `env $(make -s test-environment) COMMAND`.
test-environment:
	@echo $(TEST_MODELS)

# Needs uv. It keeps the present versions; delete the file first for the newest ones.
constraints:
	uv pip compile --quiet --universal --python-version 3.11 --no-header --no-annotate pyproject.toml \
		--extra voice --extra satellites --extra mcp --extra test --output-file constraints.txt

.venv/installed: pyproject.toml constraints.txt
	@deploy/packages.sh
	@$(STEP) "A virtual environment" $(PYTHON) -m venv .venv
	@# Only a verbose pip passes the compiler's progress on.
	@$(STEP) "llama.cpp, about ten minutes the first time" $(PIP_INSTALL) --verbose --no-deps llama-cpp-python
	@$(STEP) "Python packages" $(PIP_INSTALL) --editable '.[voice,satellites,mcp]'
	@touch $@

.venv/installed-for-tests: .venv/installed
	@deploy/packages.sh chromium nodejs npm shellcheck git systemd
	@# Quicker than the whole Chromium, where the system has it.
	-@deploy/packages.sh chromium-headless-shell
	@$(STEP) "Python packages for the tests" $(PIP_INSTALL) --editable '.[test]'
	@# The real Wyoming satellite pins an older wyoming, so it gets a folder of its own.
	@$(STEP) "A Wyoming satellite for the tests" $(BIN)/pip install --upgrade --no-warn-conflicts \
		--target .venv/wyoming-satellite wyoming-satellite==1.0.0
	@touch $@

$(WEB_TOOLS): tests/browser/package.json | .venv/installed-for-tests
	@$(STEP) "The page's tools" npm install --prefix tests/browser --no-package-lock --no-audit --no-fund
	@touch $@
