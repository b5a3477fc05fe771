PYTHON ?= python3
BIN := .venv/bin
READY := .venv/ready

# The tests start many processes, and each would compile the package again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: demo story test lint lock

demo: $(READY)
	@$(BIN)/python scripts/demo.py

story: $(READY)
	@$(BIN)/python scripts/story.py

test: $(READY)
	@.ci/tools || echo "The tests that need those programs will be skipped."
	$(BIN)/pytest -q -n auto --dist worksteal

lint: $(READY)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --strict harness

# Needs uv. To move the pins, delete requirements-dev.txt first.
# The action installs the versions that the tests ran with, and the model's SDK only with a key.
COMPILE := uv pip compile --quiet --universal --python-version 3.11 --no-header --no-annotate pyproject.toml
SHIPPED := $(COMPILE) --generate-hashes --constraints requirements-dev.txt
NOT_FOR_THE_GUARD := anthropic pydantic ruamel.yaml shtab tomlkit
lock:
	$(COMPILE) --extra dev --output-file requirements-dev.txt
	$(SHIPPED) --output-file action/requirements-agents.txt
	echo anthropic | $(SHIPPED) --excludes /dev/stdin --output-file action/requirements.txt
	printf '%s\n' $(NOT_FOR_THE_GUARD) | $(SHIPPED) --excludes /dev/stdin --output-file action/requirements-guard.txt
	echo uv | uv pip compile --quiet --no-header --no-annotate --generate-hashes - --output-file action/requirements-uv.txt

$(READY): pyproject.toml requirements-dev.txt
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --requirement requirements-dev.txt --editable .
	@touch $@
