# Every target installs uv and the locked dependencies inside the checkout first.
PYTHON ?= python3
UV := .tools/bin/uv
export UV_CACHE_DIR ?= $(CURDIR)/.tools/cache

.PHONY: bench demo run test

demo: $(UV)
	$(UV) run --locked --no-dev --extra demo slowplay demo

run: $(UV)
	@$(UV) sync --quiet --locked --no-dev --inexact
	@exec .venv/bin/slowplay

test: $(UV)
	$(UV) sync --locked
	$(UV) run ruff check
	$(UV) run ruff format --check
	$(UV) run mypy
	$(UV) run lint-imports
	$(UV) run pytest -n auto

bench: $(UV)
	$(UV) run --locked --group bench python -m bench

$(UV):
	$(PYTHON) -m venv .tools
	.tools/bin/python -m pip install --quiet --disable-pip-version-check "uv>=0.14,<0.15"
