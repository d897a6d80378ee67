PYTHON ?= python3
BIN := .venv/bin

.PHONY: install demo test lint soak lock weights

install: .venv/installed
	$(BIN)/gridmate prepare

demo: install
	$(BIN)/gridmate demo

test: lint install
	scripts/install-test-tools
	$(BIN)/pytest -q

lint: .venv/installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# The long fault runs.
soak: install
	$(BIN)/pytest -q -m soak

# torch comes through pip, which honours PIP_EXTRA_INDEX_URL and PIP_FIND_LINKS for a CPU build.
.venv/installed: pyproject.toml requirements.txt
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' || \
		{ echo "Gridmate needs Python 3.11 or newer. Name one: make PYTHON=python3.11"; exit 1; }
	@$(PYTHON) -m venv .venv || \
		{ echo "Cannot make .venv. On Debian or Ubuntu, install python3-venv."; exit 1; }
	$(BIN)/pip install $$(grep -E '^(torch|uv)==' requirements.txt | cut -d' ' -f1) && \
	$(BIN)/uv pip install --compile-bytecode --python .venv -r requirements.txt -e . || \
		{ echo "Installing failed. Check the disk space and the package index (PIP_INDEX_URL and"; \
		  echo "UV_DEFAULT_INDEX name a mirror), then run make again."; exit 1; }
	@$(BIN)/python -m compileall -q actions bot db engine
	@touch $@

lock: .venv/installed
	scripts/lock

# Rebuilds every bundled weight; see training/README.md.
weights: .venv/installed
	@test -n "$(REVIEWS)" || { echo "Name the DiaASQ folder: make weights REVIEWS=path"; exit 1; }
	$(BIN)/python -m training.encoder --reviews $(REVIEWS) $(if $(BF16),--bf16)
	$(BIN)/python -m training.context --reviews $(REVIEWS)
	$(BIN)/python -m training.encoder --reviews $(REVIEWS) $(if $(BF16),--bf16) \
		--resume engine/encoder/data/adapter.safetensors --with-context --epochs 3 --rate 3e-4
	$(BIN)/python -m training.defect_classifier
	$(BIN)/python -m training.fault_search
