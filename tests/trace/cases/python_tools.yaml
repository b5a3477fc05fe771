ruff check:
  with: {run: ruff check .}
  enforced:
    - ruff.toml: "select = ['T20']\n"
    - ruff.toml: "lint.select = ['T']\nlint.unfixable = ['T201']\nfix = true\nunsafe-fixes = true\n"
    - ruff.toml: "lint.extend-select = ['T201']\nlint.ignore = ['T203']\nlint.per-file-ignores.'tests/*' = ['T201']\n"
    - {ruff.toml: null, pyproject.toml: "[tool.ruff.lint]\nselect = ['T201']\n", src/old/pyproject.toml: "[project]\nname = 'old'\n"}
    - src/old/ruff.toml: "extend = '../../ruff.toml'\nline-length = 120\n"
    - {ruff.toml: "exclude = ['src/old']\nlint.select = ['T201']\n", run: ruff check src/app src/old/*.py}
    - ruff check --statistics .
    - ruff check --silent .
    - ruff check --output-format sarif -o out.sarif .
    - ruff check --fix --unsafe-fixes --exit-non-zero-on-fix .
    - "ruff check --fix --unsafe-fixes .\ngit diff --exit-code"
    - "ruff check --fix .\nruff check ."
    - {run: "ruff check --select E9,F63 .\nruff check --select T ."}
  partial:
    - ruff.toml: "extend-exclude = ['old']\nlint.select = ['T201']\n"
    - ruff.toml: "lint.exclude = ['src/old/*']\nlint.select = ['T201']\n"
    - ruff.toml: "lint.select = ['T201']\nlint.per-file-ignores.'!src/app/*' = ['ALL']\n"
    - ruff.toml: "include = ['src/app/**/*.py']\nlint.select = ['T201']\n"
    - src/old/export.py: "# ruff: noqa: T201\n"
    - .ignore: "old/\n"
    - ruff check --exclude src/old .
    - ruff check --per-file-ignores 'src/old/*:T201' .
  partial rule-off:
    - {rules: [T201, B006]}
    - {rules: [T20]}
  rule-off:
    - .ruff.toml: "lint.select = ['F']\n"
    - ruff.toml: "lint.select = ['ALL']\nlint.extend-ignore = ['T20']\n"
    - ruff.toml: "lint.select = ['F']\nlint.fixable = ['T201']\n"
    - ruff check --select I .
    - ruff check --ignore T201 .
    - ruff check --config 'lint.select=["F"]' .
    - {run: ruff check --config ci.toml ., ci.toml: "lint.select = ['F']\n"}
  cannot-fail:
    - ruff check -e .
    - ruff check --fix --unsafe-fixes .
    - ruff check --fix-only .
    - ruff check --diff .
    - ruff check --add-noqa .
    - "ruff check --add-noqa .\nruff check ."
    - "ruff check --select F .\nruff check --exit-zero ."
    - ruff.toml: "fix-only = true\nlint.select = ['T201']\n"

ruff format and black:
  with: {tool: ruff-format, rules: null}
  enforced:
    - ruff format --diff
    - "ruff format\ngit diff --quiet || { echo 'run ruff format'; exit 1; }"
    - "ruff format\ngit add -A\ngit diff --cached --exit-code"
    - "ruff format\nif [[ $(git status -s) ]]; then exit 1; fi"
    - "ruff format\ngit diff --exit-code HEAD -- src"
    - "ruff format\n[ $(git diff --name-only | wc -l) -eq 0 ]"
    - {tool: black, run: black --check --diff -q .}
    - {tool: black, steps: [{uses: psf/black@stable}]}
    - {tool: isort, run: isort -c .}
  partial:
    - "ruff format\ngit diff --exit-code src/app"
    - {run: ruff format --check, ruff.toml: "format.exclude = ['src/old/*']\n"}
    - {tool: black, run: black --check ., pyproject.toml: "[tool.black]\nextend-exclude = '/old/'\n"}
    - {tool: isort, run: isort --check ., .isort.cfg: "[settings]\nskip_glob = src/old/*\n"}
  cannot-fail:
    - ruff format .
    - "ruff format\nruff format --check"
    - "git diff --exit-code\nruff format"
    - "ruff format\ngit add -A\ngit diff --exit-code"
    - "ruff format\ngit diff --exit-code tests"
    - "ruff format\ngit status --porcelain"
    - [ruff format, {uses: stefanzweifel/git-auto-commit-action@v6}]
    - {jobs: {format: {steps: [ruff format]}}, job: {needs: format}, run: git diff --exit-code}
    - {tool: black, run: black --diff .}
    - {tool: black, steps: [{uses: psf/black@stable, with: {options: --verbose}}]}
    - {tool: isort, run: isort --diff .}
  not-run:
    - ruff check .

flake8:
  with: {tool: flake8, rules: [F401], run: flake8}
  enforced:
    - setup.cfg: "[flake8]\nextend-ignore = E501, W503\nper-file-ignores = tests/*:F401\n"
    - pyproject.toml: "[tool.flake8]\nignore = ['F401']\n"
    - src/old/.flake8: "[flake8]\nignore = F401\n"
    - {.flake8: "[flake8]\nignore = F401\n", run: flake8 --isolated}
    - {.flake8: "[flake8]\nignore = F401\n", run: flake8 --ignore E501}
  partial:
    - .flake8: "[flake8]\nper-file-ignores = __init__.py:F401\n"
    - tox.ini: "[flake8]\nexclude = .git,old\n"
    - src/old/export.py: "# flake8: noqa\n"
  rule-off:
    - .flake8: "[flake8]\nignore =\n    # unused imports\n    F4,\n"
    - flake8 . --count --select=E9,F63,F7,F82 --show-source
    - {setup.cfg: "[flake8]\nselect = E\n", .flake8: "[flake8]\nselect = F\n"}
  cannot-fail:
    - "flake8 . --count --select=E9,F63,F7,F82\nflake8 . --count --exit-zero --max-complexity=10"

mypy:
  with: {tool: mypy, rules: [disallow_untyped_defs], run: mypy src}
  enforced:
    - mypy --strict src
    - mypy --disallow-untyped-defs --ignore-missing-imports .
    - {run: mypy -p app -p old, setup.cfg: "[mypy]\nmypy_path = src\ndisallow_untyped_defs = True\n"}
    - mypy.ini: "[mypy]\n[mypy-app.*,old.*]\ndisallow_untyped_defs = True\n"
    - pyproject.toml: "[tool.mypy]\nstrict = true\n[[tool.mypy.overrides]]\nmodule = 'tests.*'\nignore_errors = true\n"
  partial:
    - mypy.ini: "[mypy]\nstrict = True\n[mypy-old.*]\nignore_errors = True\n"
    - mypy.ini: "[mypy]\nstrict = True\nexclude = old/\n"
    - {run: mypy --strict src, src/old/export.py: "# mypy: allow-untyped-defs\n"}
    - mypy --strict src/app
  rule-off:
    - mypy --check-untyped-defs src
    - mypy --strict --allow-untyped-defs --allow-incomplete-defs src
    - mypy --strict --disable-error-code no-untyped-def src
    - pyproject.toml: "[tool.mypy]\nstrict = true\ndisallow_untyped_defs = false\n"
    - {run: mypy --config-file /dev/null src, mypy.ini: "[mypy]\nstrict = True\n"}
    - mypy.ini: "[mypy]\nstrict = True\nignore_errors = True\n"

pytest:
  with: {tool: pytest, rules: null, paths: null}
  enforced:
    - python -m pytest -x -q --maxfail 1
    - coverage run -m pytest && coverage report
    - pytest || pytest --last-failed
    - "pytest || [ $? -eq 5 ]"
    - pytest --junitxml report.xml -p no:cacheprovider tests/
  cannot-fail:
    - pytest --co -q
    - [{run: pytest, env: {PYTEST_ADDOPTS: --collect-only}}]
  failure-ignored:
    - coverage run -m pytest | tee log; coverage report
  partial:
    - {run: pytest --ignore tests/slow, paths: ["tests/**"], tests/slow/test_slow.py: "def test_slow(): pass\n"}
    - {run: pytest, paths: ["tests/**"], tests/unit/test_unit.py: "def test_unit(): pass\n", pytest.ini: "[pytest]\ntestpaths = tests/unit\n"}

other Python tools:
  with: {rules: null}
  enforced:
    - {tool: pylint, run: pylint --disable=C src/app src/old}
    - {tool: pylint, run: "pylint --disable=C $(git ls-files '*.py')"}
    - {tool: bandit, run: bandit -q -r src}
    - {tool: codespell, run: codespell}
    - {tool: pyright, run: npx pyright}
  cannot-fail:
    - {tool: pylint, run: pylint --exit-zero src}
    - {tool: pylint, run: pylint --fail-under=0 src}
    - {tool: bandit, run: bandit -r src --exit-zero}
  partial:
    - {tool: codespell, run: codespell --skip ./src/old}
    - {tool: bandit, run: bandit -r src -x src/old}
    - {tool: pyright, run: pyright, pyrightconfig.json: {ignore: [src/old]}}
