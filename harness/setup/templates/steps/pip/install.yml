- uses: <<pin actions/setup-python>>
  with:
    python-version: "3.13"
- name: Install harness
  env:
    SOURCE: <<requirement>>
  run: python -I -m venv "$RUNNER_TEMP/harness" && PYTHONPATH='' "$RUNNER_TEMP/harness/bin/pip" install -q "$SOURCE"
