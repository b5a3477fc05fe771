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

# Needs uv. Add --upgrade to move the pins.
lock:
	uv pip compile --quiet --universal --python-version 3.11 --no-header --no-annotate \
		--extra dev --output-file requirements-dev.txt pyproject.toml

$(READY): pyproject.toml requirements-dev.txt
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --requirement requirements-dev.txt --editable .
	@touch $@
