conditions:
  with: {run: ruff check .}
  enforced:
    - job: {if: "github.event_name == 'pull_request'"}
    - job: {if: "${{ github.event_name == 'PULL_REQUEST' }}"}
    - job: {if: "github.event_name != 'schedule' || github.repository == 'acme/app'"}
    - job: {if: "github.repository_owner == 'acme'"}
    - job: {if: "github.ref != 'refs/heads/main'"}
    - job: {if: "github.base_ref == 'main'"}
    - job: {if: "startsWith(github.ref, 'refs/pull/')"}
    - job: {if: "contains(fromJSON('[\"push\", \"pull_request\"]'), github.event_name)"}
    - job: {if: "${{ !cancelled() }}"}
    - job: {if: github.event.pull_request}
    - job: {if: "${{ !inputs.skip }}"}
    - job: {if: "${{ false }} && ${{ false }}"}
    - job: {if: "'false'"}
    - {job: {if: "github.event_name == 'push'"}, on: [push, pull_request]}
  assumed:
    - job: {if: "github.actor != 'dependabot[bot]'"}
    - job: {if: "${{ !contains(github.event.pull_request.labels.*.name, 'skip-lint') }}"}
    - job: {if: "!contains(github.event.head_commit.message, '[skip ci]')"}
    - job: {if: "vars.LINT == 'true'"}
    - job: {if: github.event.pull_request.head.repo.full_name == github.repository}
    - job: {if: "github.event_name == 'push' || github.event.pull_request.head.repo.full_name != github.repository"}
      on: [push, pull_request]
  not-on-pr:
    - job: {if: "github.event_name == 'push'"}
    - job: {if: "github.event_name != 'pull_request'"}
    - job: {if: "startsWith(github.ref, 'refs/tags/')"}
    - job: {if: "github.ref_name == github.event.repository.default_branch"}
    - job: {if: "github.ref == format('refs/heads/{0}', github.event.repository.default_branch)"}
    - job: {if: "github.base_ref == 'develop'"}
    - job: {if: "github.event.pull_request.merged == true"}
    - job: {if: "github.event.pull_request.draft"}
    - job: {if: "github.event.action == 'closed'"}
    - job: {if: "github.actor == 'dependabot[bot]'"}
    - job: {if: "contains(github.event.pull_request.labels.*.name, 'run-lint')"}
    - job: {if: "contains(github.event.head_commit.message, '[lint]')"}
    - job: {if: "startsWith(github.head_ref, 'release/')"}
    - {job: {if: inputs.lint}, on: {pull_request: null, workflow_dispatch: {inputs: {lint: {type: boolean, default: true}}}}}
    - {job: {if: "github.event.inputs.lint == 'true'"}, on: [pull_request, workflow_dispatch]}
    - job: {if: "vars.LINT == 'true' && github.event_name == 'schedule'"}
  never-runs:
    - job: {if: "${{ false }}"}
    - job: {if: "false && github.event_name == 'pull_request'"}
    - job: {if: 0}
    - job: {if: "1 == 2"}
    - job: {if: failure()}
    - job: {if: cancelled()}

needs:
  with:
    run: ruff check .
    jobs:
      build: {steps: [echo built]}
      release: {if: "github.event_name == 'push'", steps: [echo released]}
      after: {needs: release, if: always(), steps: [echo after]}
      set: {outputs: {"off": "${{ steps.s.outputs.a }}", "on": "${{ steps.s.outputs.b }}"}, steps: [{id: s, run: 'printf "a=false\nb=true\n" >> "$GITHUB_OUTPUT"'}]}
      changes: {outputs: {py: "${{ steps.f.outputs.py }}"}, steps: [{id: f, uses: dorny/paths-filter@v3, with: {filters: "py: ['**/*.py']"}}]}
  enforced:
    - job: {needs: build}
    - job: {needs: BUILD}
    - job: {needs: [build, release], if: always()}
    - job: {needs: release, if: "${{ !failure() && !cancelled() }}"}
    - job: {needs: after, if: "${{ !cancelled() && needs.after.result == 'success' }}"}
    - job: {needs: set, if: "needs.set.outputs.on == 'true'"}
    - job: {needs: set, if: needs.set.outputs.off}
  assumed:
    - job: {needs: changes, if: "needs.changes.outputs.py == 'true'"}
  not-on-pr:
    - job: {needs: release}
    - job: {needs: Release}
    - job: {needs: after}
  never-runs:
    - job: {needs: set, if: "needs.set.outputs.off == 'true'"}
    - job: {needs: set, if: fromJSON(needs.set.outputs.off)}
    - job: {needs: changes, if: "needs.changes.outputs.python == 'true'"}
    - job: {needs: build, if: "needs.changes.outputs.py == 'true'"}
    - job: {needs: build, if: "always() && needs.build.result == 'failure'"}
    - job: {needs: missing}
    - job: {needs: lint}

tolerated jobs:
  with: {run: ruff check .}
  enforced:
    - job: {continue-on-error: false}
    - job: {continue-on-error: "${{ github.event_name == 'push' }}"}
    - jobs: {other: {continue-on-error: true, steps: [ruff check .]}}
    - jobs: {all: {needs: lint, if: always(), steps: [echo done]}}
    - steps: [{id: r, run: ruff check ., continue-on-error: true}]
      job: {outputs: {r: "${{ steps.r.outcome }}"}}
      jobs: {gate: {needs: lint, if: "needs.lint.outputs.r == 'failure'", steps: [exit 1]}}
    - steps: [{id: r, run: 'ruff check . || echo "bad=yes" >> $GITHUB_OUTPUT'}]
      job: {outputs: {bad: "${{ steps.r.outputs.bad }}"}}
      jobs: {gate: {needs: lint, steps: ['test -z "${{ needs.lint.outputs.bad }}"']}}
  failure-ignored:
    - job: {continue-on-error: "${{ github.event_name == 'pull_request' }}"}
    - job: {continue-on-error: true}
      jobs: {gate: {needs: lint, if: always(), steps: [{if: "contains(needs.*.result, 'failure')", run: exit 1}]}}
    - steps: [{id: r, run: ruff check ., continue-on-error: true}]
      job: {outputs: {r: "${{ steps.r.outcome }}"}}
      jobs: {gate: {needs: lint, continue-on-error: true, if: "needs.lint.outputs.r == 'failure'", steps: [exit 1]}}
  unknown:
    - job: {continue-on-error: "${{ vars.LENIENT == 'yes' }}"}

matrix:
  enforced:
    - {job: {strategy: {matrix: {task: [pytest, ruff check .]}}}, run: "${{ matrix.task }}"}
    - {job: {strategy: {matrix: {dir: [src/app, src/old]}}}, run: "ruff check ${{ matrix.dir }}"}
    - {job: {strategy: {matrix: {dir: [app, old]}}, defaults: {run: {working-directory: "src/${{ matrix.dir }}"}}}, run: ruff check .}
    - {job: {strategy: {matrix: {py: [a, b], include: [{py: b, lint: true}]}}}, steps: [{if: matrix.lint, run: ruff check .}]}
    - {job: {strategy: {matrix: {py: [a], include: [{py: c, lint: true}]}}}, steps: [{if: matrix.lint, run: ruff check .}]}
    - {job: {strategy: {matrix: {include: [{c: {run: ruff check .}}]}}}, run: "${{ matrix.c.run }}"}
    - {job: {strategy: {matrix: {py: [3.11, 3.12]}}}, steps: [{if: "matrix.py == '3.12'", run: ruff check .}]}
    - {job: {strategy: {matrix: {py: [a, b]}}}, steps: [{if: strategy.job-index == 0, run: ruff check .}]}
    - {job: {strategy: {matrix: {os: [windows-latest, ubuntu-latest]}}, runs-on: "${{ matrix.os }}"}, steps: [{if: "runner.os == 'Linux'", run: ruff check .}]}
    - {job: {strategy: {matrix: {task: "${{ fromJSON('[\"ruff check .\"]') }}"}}}, run: "${{ matrix.task }}"}
    - job: {needs: plan, strategy: {matrix: "${{ fromJSON(needs.plan.outputs.m) }}"}}
      jobs: &plan {plan: {outputs: {m: "${{ steps.p.outputs.m }}"}, steps: [{id: p, run: 'echo "m=$(planner)" >> $GITHUB_OUTPUT'}]}}
      run: ruff check .
  partial:
    - {job: {strategy: {matrix: {dir: [app, old], exclude: [{dir: old}]}}}, run: "ruff check src/${{ matrix.dir }}"}
    - {job: {strategy: {matrix: {dir: [app, old]}}, continue-on-error: "${{ matrix.dir == 'old' }}"}, run: "ruff check src/${{ matrix.dir }}"}
  never-runs:
    - {job: {strategy: {matrix: {py: ["3.12", "3.13"]}}}, steps: [{if: "matrix.py == '3.9'", run: ruff check .}]}
    - {job: {strategy: {matrix: {py: ["3.12"]}}}, steps: [{if: "matrix.python == '3.12'", run: ruff check .}]}
    - job: {strategy: {matrix: {py: [a, b], os: [x, y], exclude: [{py: a, os: x}]}}}
      steps: [{if: "matrix.py == 'a' && matrix.os == 'x'", run: ruff check .}]
    - [{if: "runner.os == 'Windows'", run: ruff check .}]
    - [{if: matrix.lint, run: ruff check .}]
  failure-ignored:
    - job: {strategy: {matrix: {include: [{next: false}, {next: true}]}}, continue-on-error: "${{ matrix.next }}"}
      steps: [{if: matrix.next, run: ruff check .}]
    - {job: {strategy: {matrix: {next: [true]}}}, steps: [{run: ruff check ., continue-on-error: "${{ matrix.next }}"}]}
  not-run:
    - {job: {strategy: {matrix: {task: [pytest, ruff check .], exclude: [{task: ruff check .}]}}}, run: "${{ matrix.task }}"}
  unknown:
    - {job: {needs: plan, strategy: {matrix: "${{ fromJSON(needs.plan.outputs.m) }}"}}, jobs: *plan, run: "${{ matrix.command }}"}

reusable workflows:
  with:
    .github/workflows/lint.yml:
      on:
        workflow_call:
          inputs:
            lint: {type: boolean, default: true}
            soft: {type: boolean}
            path: {type: string, default: src}
      jobs:
        ruff:
          if: inputs.lint
          steps: [{run: "ruff check ${{ inputs.path }} $FLAGS", continue-on-error: "${{ inputs.soft }}"}]
    .github/workflows/all.yml:
      on: {workflow_call: {inputs: {soft: {type: boolean, default: false}}}}
      jobs: {inner: {uses: ./.github/workflows/lint.yml, with: {soft: "${{ inputs.soft }}"}}}
  enforced:
    - jobs: {a: {uses: ./.github/workflows/lint.yml}}
    - jobs: {a: {uses: $/.github/workflows/all.yml}}
    - {jobs: {a: {uses: ./.github/workflows/lint.yml}}, top: {env: {FLAGS: --exit-zero}}}
    - jobs: {a: {uses: ./.github/workflows/lint.yml, strategy: {matrix: {d: [app, old]}}, with: {path: "src/${{ matrix.d }}"}}}
    - jobs: {a: {uses: ./.github/workflows/lint.yml}, b: {uses: acme/ci/.github/workflows/lint.yml@v1}}
  partial:
    - jobs: {a: {uses: ./.github/workflows/lint.yml, with: {path: src/app}}}
  never-runs:
    - jobs: {a: {uses: ./.github/workflows/lint.yml, with: {lint: false}}}
  failure-ignored:
    - jobs: {a: {uses: ./.github/workflows/all.yml, with: {soft: true}}}
  not-on-pr:
    - {jobs: {a: {uses: ./.github/workflows/lint.yml}}, on: {push: {branches: [main]}}}
    - jobs: {a: {uses: ./.github/workflows/lint.yml, if: "github.ref == 'refs/heads/main'"}}
  not-run:
    - run: echo nothing calls them
    - {jobs: {a: {uses: acme/ci/.github/workflows/lint.yml@v1}}, on: workflow_dispatch}
  unknown:
    - jobs: {a: {uses: acme/ci/.github/workflows/python.yml@v1}}

concurrency:
  with:
    run: ruff check
    top: {concurrency: {group: "${{ github.workflow }}-${{ github.ref }}"}}
  never-runs:
    - job: {concurrency: "${{github.workflow}}-${{ github.ref }}"}
    - {top: {concurrency: CI}, job: {concurrency: {group: ci}}}
    - {job: {needs: first}, jobs: {first: {concurrency: "${{ github.workflow }}-${{ github.ref }}", steps: [echo]}}}
    - run: echo
      jobs: {a: {uses: ./.github/workflows/lint.yml}}
      .github/workflows/lint.yml:
        {on: workflow_call, concurrency: "${{ github.workflow }}-${{ github.ref }}", jobs: {ruff: {steps: [ruff check]}}}
  enforced:
    - job: {concurrency: "${{ github.workflow }}-${{ github.ref }}-lint"}
    - job: {concurrency: "${{ github.run_id }}-${{ github.ref }}"}
    - {top: {}, job: {concurrency: one, needs: first}, jobs: {first: {concurrency: one, steps: [echo]}}}
    - jobs: {other: {concurrency: "${{ github.workflow }}-${{ github.ref }}", steps: [echo]}}

who can start it:
  with:
    run: ruff check
    jobs:
      gate:
        outputs: {admin: "${{ steps.who.outputs.admin }}", code: "${{ steps.what.outputs.code }}"}
        steps:
          - {id: who, uses: actions/github-script@v8, with: {script: "await github.rest.repos.getCollaboratorPermissionLevel(it)"}}
          - {id: what, uses: dorny/paths-filter@v3}
  not-on-pr:
    - job: {if: "contains(fromJSON('[\"OWNER\", \"MEMBER\"]'), github.event.pull_request.author_association)"}
    - job: {if: "contains(github.event.pull_request.labels.*.name, 'preview')"}
    - job: {if: "startsWith(github.event.comment.body, '/preview')"}
    - job: {needs: gate, if: needs.gate.outputs.admin == 'true'}
    - steps:
        - {id: may, uses: actions-cool/check-user-permission@v2}
        - {if: steps.may.outputs.require-result == 'true', run: ruff check}
  enforced:
    - job: {if: github.event.pull_request.author_association != 'FIRST_TIMER'}
    - job: {needs: gate}
  assumed:
    - job: {needs: gate, if: needs.gate.outputs.code == 'true'}
    - job: {if: github.event.pull_request.head.repo.full_name == github.repository}
