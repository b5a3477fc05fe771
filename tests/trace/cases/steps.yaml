conditions and variables:
  enforced:
    - [{if: always(), run: ruff check .}]
    - [{if: success() || failure(), run: ruff check .}]
    - {top: {env: {LINT: "true"}}, steps: [{if: "env.LINT == 'true'", run: ruff check .}]}
    - {top: {env: {LINT: false}}, steps: [{if: env.LINT, run: ruff check .}]}
    - {top: {env: {FLAGS: --exit-zero}}, job: {env: {FLAGS: ""}}, run: ruff check $FLAGS .}
    - [{run: "true", env: {FLAGS: --exit-zero}}, ruff check $FLAGS .]
    - [export FLAGS=--exit-zero, ruff check $FLAGS .]
    - [set +e, "ruff check .\necho done"]
    - [cd tests, ruff check .]
    - [exit 0, ruff check .]
    - ['echo "LINTER=ruff check" >> "$GITHUB_ENV"', $LINTER .]
    - ['echo "F=--exit-zero" >> $GITHUB_ENV', {run: ruff check $F ., env: {F: ""}}]
    - ["ruff check ${{ github.event_name == 'push' && '--exit-zero' || '' }} ."]
    - [{if: "hashFiles('ruff.toml') != ''", run: ruff check .}]
    - [ruff check . --exit-zero, ruff check .]
  assumed:
    - [{id: c, uses: tj-actions/changed-files@v47}, {if: "steps.c.outputs.any_changed == 'true'", run: ruff check .}]
    - [{id: c, uses: actions/cache@v5}, {if: "steps.c.outputs.cache-hit != 'true'", run: ruff check .}]
    - {job: {env: {TOKEN: "${{ secrets.TOKEN }}"}}, steps: [{if: "env.TOKEN != ''", run: ruff check .}]}
  never-runs:
    - [{if: failure(), run: ruff check .}]
    - {top: {env: {LINT: "false"}}, steps: [{if: "env.LINT == 'true'", run: ruff check .}]}
    - [{if: "env.LINT == 'true'", run: ruff check .}]
    - [{if: "steps.gone.outputs.changed == 'true'", run: ruff check .}]
    - [{id: s, run: 'echo "go=false" >> $GITHUB_OUTPUT'}, {if: "steps.s.outputs.go == 'true'", run: ruff check .}]
    - [{id: s, run: 'echo "go=true" >> $GITHUB_OUTPUT'}, {if: steps.s.outputs.go == true, run: ruff check .}]
    - [{if: "hashFiles('setup.py') != ''", run: ruff check .}]
    - [{if: "hashFiles('lib/**/*.py')", run: ruff check .}]
    - {top: {env: {SKIP_LINT: 1}}, run: "[ -n \"$SKIP_LINT\" ] && exit 0\nruff check ."}
  cannot-fail:
    - {top: {env: {FLAGS: --exit-zero}}, run: ruff check $FLAGS .}
    - {job: {env: {FLAGS: --exit-zero}}, run: "ruff check ${{ env.FLAGS }} ."}
    - ['echo "FLAGS=--exit-zero" >> $GITHUB_ENV', ruff check $FLAGS .]
    - ["ruff check ${{ github.event_name == 'pull_request' && '--exit-zero' || '' }} ."]
  not-on-pr:
    - if [ "$GITHUB_EVENT_NAME" = push ]; then ruff check .; fi
    - if [ "${{ github.event_name }}" != pull_request ]; then ruff check .; fi
  unknown:
    - "${{ vars.LINT_COMMAND }}"
    - [{run: $LINT, env: {LINT: "${{ secrets.LINT }}"}}]

folders and shells:
  enforced:
    - [{run: ruff check ., working-directory: ./src}]
    - [{run: ruff check ../src, working-directory: tests}]
    - {job: {defaults: {run: {working-directory: tests}}}, steps: [{run: ruff check ., working-directory: .}]}
    - {top: {defaults: {run: {working-directory: tests}}}, steps: [{uses: astral-sh/ruff-action@v3}]}
    - [{run: 'ruff check "$GITHUB_WORKSPACE/src"', working-directory: tests}]
    - [{run: ruff check . | tee log, shell: bash}]
    - [{run: ruff check . | tee log, shell: "bash -leo pipefail {0}"}]
    - [{run: ruff check ., shell: "bash {0}"}]
    - [{run: "ruff check .\necho ok", shell: sh}]
    - {job: {runs-on: windows-latest}, run: "pytest\nruff check ."}
    - {job: {runs-on: windows-latest}, run: "ruff check .\nif ($LASTEXITCODE -ne 0) { exit 1 }\npytest"}
    - {job: {runs-on: windows-latest}, steps: [{run: "ruff check .\npytest", shell: bash}]}
  paths-uncovered:
    - {top: {defaults: {run: {working-directory: tests}}}, run: ruff check .}
  failure-ignored:
    - ruff check . | tee log
    - [{run: ruff check . | tee log, shell: sh}]
    - [{run: "ruff check .\necho ok", shell: "bash {0}"}]
    - {top: {defaults: {run: {shell: "bash -l {0}"}}}, run: "ruff check .\npytest"}
    - {top: {defaults: {run: {shell: bash}}}, job: {defaults: {run: {shell: sh}}}, run: ruff check . | cat}
    - {job: {runs-on: windows-latest}, run: "ruff check .\npytest"}

outcome gates:
  enforced:
    - [&soft {id: r, run: ruff check ., continue-on-error: true}, {if: "steps.r.outcome != 'success'", run: exit 1}]
    - [*soft, 'test "${{ steps.r.outcome }}" = success']
    - [*soft, {env: {R: "${{ steps.r.outcome }}"}, run: 'if [[ "$R" == failure ]]; then exit 1; fi'}]
    - [*soft, {if: "contains(steps.*.outcome, 'failure')", run: "false"}]
    - [*soft, {if: "steps.r.outcome == 'failure'", uses: actions/github-script@v8, with: {script: "core.setFailed('lint')"}}]
    - [*soft, "exit ${{ steps.r.outcome == 'failure' && 1 || 0 }}"]
    - [{run: ruff check ., continue-on-error: false}]
    - [{run: ruff check ., continue-on-error: "${{ github.ref == 'refs/heads/main' }}"}]
    - [{run: pytest, continue-on-error: true}, ruff check .]
    - [ruff check ., {if: failure(), run: exit 0}]
    - [{id: r, run: "set +e\nruff check .\necho \"code=$?\" >> $GITHUB_OUTPUT"}, "exit ${{ steps.r.outputs.code }}"]
    - [{id: r, run: "set +e\nruff check .\necho \"code=$?\" >> $GITHUB_OUTPUT"}, {if: steps.r.outputs.code != 0, run: exit 1}]
    - ['ruff check . || echo "BAD=1" >> $GITHUB_ENV', {if: env.BAD, run: exit 1}]
    - [ruff check . || touch failed, "[ ! -f failed ]"]
  failure-ignored:
    - [*soft, {if: failure(), run: exit 1}]
    - [*soft, {if: "steps.r.outcome == 'failed'", run: exit 1}]
    - [*soft, {if: "steps.ruff.outcome == 'failure'", run: exit 1}]
    - [*soft, {if: "steps.r.outcome == 'failure'", run: 'echo "::error::lint failed"'}]
    - [*soft, {if: "steps.r.outcome == 'failure'", run: exit 1, continue-on-error: true}]
    - [*soft, {if: "steps.r.outcome == 'failure' && github.event_name == 'push'", run: exit 1}]
    - [*soft, {if: "job.status == 'failure'", run: exit 1}]
    - [*soft, {if: "steps.r.outcome == 'failure'", uses: actions/github-script@v8, with: {script: "core.warning('lint')"}}]
    - [{id: r, run: ruff check . || true, continue-on-error: true}, {if: "steps.r.outcome == 'failure'", run: exit 1}]
    - [{id: r, run: ruff check . | tee log, continue-on-error: true}, {if: "steps.r.outcome == 'failure'", run: exit 1}]
    - [{id: r, run: "ruff check . || true\necho \"code=$?\" >> $GITHUB_OUTPUT"}, "exit ${{ steps.r.outputs.code }}"]
    - [ruff check . || BAD=1, 'exit ${BAD:-0}']
    - [{run: ruff check ., continue-on-error: "true"}]

parallel and background:
  enforced:
    - [{parallel: [{run: pytest}, {run: ruff check .}]}]
    - [{id: r, run: ruff check ., background: true}, {wait: r}]
    - [{run: ruff check ., background: true}, pytest, {wait-all: null}]
  failure-ignored:
    - [{parallel: [{run: pytest}, {run: ruff check ., continue-on-error: true}]}]
    - [{id: r, run: ruff check ., background: true}, {wait: r, continue-on-error: true}]
    - [{id: r, run: ruff check ., background: true}, {cancel: r}]
  never-runs:
    - [{parallel: [{run: pytest}, {run: ruff check ., if: false}]}]

composite actions:
  with:
    .github/actions/lint/action.yml:
      inputs: {lint: {default: "true"}, soft: {default: "false"}, args: {default: src}}
      outputs: {result: {value: "${{ steps.r.outcome }}"}}
      runs:
        using: composite
        steps:
          - {id: r, if: "inputs.lint == 'true'", shell: bash, run: "ruff check ${{ inputs.args }} | tee log", continue-on-error: "${{ inputs.soft == 'true' }}"}
    .github/actions/outer/action.yaml:
      runs: {using: composite, steps: [{uses: ./.github/actions/lint}, {uses: ./.github/actions/outer, if: false}]}
    .github/actions/own/action.yml:
      inputs: {strict: {default: false}}
      runs: {using: composite, steps: [{if: inputs.strict, shell: bash, run: "${{ github.action_path }}/run.sh"}]}
    .github/actions/own/run.sh: "#!/bin/sh\nruff check .\n"
  enforced:
    - [{uses: ./.github/actions/lint}]
    - [{uses: ./.github/actions/outer/}]
    - [{uses: ./.github/actions/own}]
    - {steps: [{uses: ./.github/actions/lint}], job: {defaults: {run: {working-directory: tests}}}}
    - [{id: l, uses: ./.github/actions/lint, with: {soft: true}}, {if: "steps.l.outputs.result == 'failure'", run: exit 1}]
  partial:
    - [{uses: ./.github/actions/lint, with: {args: src/app}}]
  never-runs:
    - [{uses: ./.github/actions/lint, with: {lint: false}}]
  failure-ignored:
    - [{uses: ./.github/actions/lint, with: {soft: true}}]
    - [{uses: ./.github/actions/outer, continue-on-error: true}]
  cannot-fail:
    - [{uses: ./.github/actions/lint, with: {args: --exit-zero src}}]
  not-run:
    - echo no step uses them

published actions:
  enforced:
    - [{uses: astral-sh/ruff-action@v3}]
    - [{uses: astral-sh/ruff-action@v3, with: {args: --version}}, ruff check]
    - [{uses: nick-fields/retry@v3, with: {max_attempts: 3, command: ruff check .}}]
  partial:
    - [{uses: astral-sh/ruff-action@v3, with: {src: ./src/app}}]
  cannot-fail:
    - [{uses: astral-sh/ruff-action@v3, with: {args: check --exit-zero}}]
  not-run:
    - [{uses: astral-sh/ruff-action@v3, with: {args: format --check}}]
    - [{uses: astral-sh/setup-uv@v7}, {uses: codecov/codecov-action@v5}, pytest]
  unknown:
    - [{uses: acme/python-lint@v1}]
    - [{uses: super-linter/super-linter@v8}]

a program named by an unset variable:
  enforced:
    - $RUN ruff check .
  unknown:
    - $LINTER src

a local action that is not composite:
  with:
    steps: [{uses: ./style}]
  unknown:
    - style/action.yaml: {description: Runs ruff, runs: {using: node24, main: a.js}}
  not-run:
    - style/action.yaml: {description: Greets, runs: {using: node24, main: a.js}}

the version of Python chooses tox's environments:
  with:
    tox.ini: "[tox]\nenvlist = py312, lint\n[gh-actions]\npython =\n  3.12: py312\n  3.13: lint\n[testenv:lint]\ncommands = ruff check .\n"
  enforced:
    - [{uses: actions/setup-python@v6, with: {python-version: "3.13"}}, pip install tox-gh-actions, tox]
  not-run:
    - [{uses: actions/setup-python@v6, with: {python-version: "3.12"}}, pip install tox-gh-actions, tox]
