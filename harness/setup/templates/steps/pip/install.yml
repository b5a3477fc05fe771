- name: Set up Python for harness
  id: harness-python
  uses: actions/setup-python@5fda3b95a4ea91299a34e894583c3862153e4b97 # v7.0.0
  with:
    python-version: "3.13"
    update-environment: false
# -I, here and below, keeps the repository's own Python files off the import path.
- name: Install harness
  env:
    SOURCE: <<requirement>>
    PYTHON: ${{ steps.harness-python.outputs.python-path }}
    PYTHONPATH: ""
  run: |
    "$PYTHON" -I -m venv --without-pip "$RUNNER_TEMP/harness"
    "$PYTHON" -I -m pip --python "$RUNNER_TEMP/harness" install --quiet "$SOURCE"
    mkdir -p "$RUNNER_TEMP/harness-cache/verdicts"
