role: test
programs: [pytest, py.test]
model: pytest:Pytest
files: ["*.py"]
takes_value: -k -m -c --config-file -p -o --override-ini -W --pythonwarnings -r -n --numprocesses
  --ignore --ignore-glob --deselect --rootdir --confcutdir --basetemp --import-mode --tb --maxfail
  --durations --durations-min --junitxml --junit-xml --junit-prefix --color --capture --show-capture
  --log-level --log-cli-level --log-file --log-file-level --log-format --doctest-glob --assert
  --verbosity --dist --maxprocesses --timeout --cov --cov-report --cov-config --cov-fail-under
  --cov-context --reruns --reruns-delay --html --splits --group --benchmark-columns
  --benchmark-group-by --benchmark-warmup --benchmark-json --hypothesis-profile --hypothesis-seed
  --asyncio-mode --ds --browser
checks_nothing_with: [-V, --fixtures, --fixtures-per-test, --markers, --cache-show]
suppressions: {skipped test: '\.(?:(?<=mark\.)(?:skip|xfail)|(?<=unittest\.)skip)\b'}
also_silenced_by: ['\b(?:mark|pytest|unittest)\.(?:skip|xfail)']
configs: [pytest.toml, .pytest.toml, pytest.ini, .pytest.ini, pyproject.toml#tool.pytest,
  tox.ini#pytest, "setup.cfg#tool:pytest"]
hooks:
  pytest: {pass_filenames: false}
stricter_with:
  warnings as errors: >-
    -W=error* --pythonwarnings=error* filterwarnings=error* $PYTHONWARNINGS=error*
    !-W=ignore !-p=no:warnings !filterwarnings=ignore
  strict xfail: xfail_strict strict_xfail strict
  strict markers: --strict-markers --strict strict_markers strict
  strict config: --strict-config strict_config strict
  doctests: --doctest-modules
