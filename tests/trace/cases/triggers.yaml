events:
  with: {run: ruff check .}
  enforced:
    - on: [push, pull_request]
    - on: {pull_request: null, workflow_dispatch: null}
    - on: {merge_group: null, pull_request: {types: [opened, synchronize, reopened, labeled]}}
    - on: {pull_request: {branches: [main]}}
    - on: {pull_request: {branches: main}}
    - on: {pull_request: {branches: ["**"]}}
    - on: {pull_request: {branches: ["ma*", "release/**"]}}
    - on: {pull_request: {branches: ["!main", "m[a-z]+n"]}}
    - on: {pull_request: {branches-ignore: ["release/**", gh-pages]}}
    - on: {push: {branches: [main]}, pull_request: {}}
  assumed:
    - on: push
    - on: {push: {branches: ["**"]}}
    - on: {push: {branches-ignore: [main]}}
    - on: {push: {branches: ["**"], tags: ["v*"]}}
    - on: {push: {branches: ["**", "!gh-pages"]}}
    - on: {push: null, pull_request: {branches: [develop]}}
  not-on-pr:
    - on: workflow_dispatch
    - on: {schedule: [{cron: "0 3 * * 1"}]}
    - on: merge_group
    - on: {release: {types: [published]}}
    - on: {workflow_run: {workflows: [Build], types: [completed]}}
    - on: [issue_comment, pull_request_review]
    - on: {push: {tags: ["v*"]}}
    - on: {push: {tags-ignore: ["v*"]}}
    - on: {push: {branches: [main, "release/**"]}}
    - on: {push: {branches-ignore: ["**"]}}
    - on: {pull_request: {branches: [master]}}
    - on: {pull_request: {branches: ["**", "!main"]}}
    - on: {pull_request: {branches: ["mai?"]}}
    - on: {pull_request: {branches-ignore: [main]}}
    - on: {pull_request: {types: [closed]}}
    - on: {pull_request: {types: [labeled]}}
    - on: {pull_request: {types: ready_for_review}}
    - on: pull_request_target
  not-run:
    - on: workflow_call

where the file stands:
  not-run:
    - .github/workflows/ci.yml.disabled: &ci {on: pull_request, jobs: {a: {steps: [ruff check .]}}}
    - .github/workflows/old/ci.yml: *ci
    - .github/workflow/ci.yml: *ci
    - .github/workflows/ci.yml: "# on: pull_request\n# jobs: {a: {steps: [{run: ruff check .}]}}\n"
  enforced:
    - .github/workflows/lint.yaml: *ci

path filters:
  with: {run: ruff check .}
  enforced:
    - on: {pull_request: {paths: ["**.py"]}}
    - on: {pull_request: {paths: ["**/*.py", ruff.toml]}}
    - on: {pull_request: {paths: ["src/**"]}}
    - on: {pull_request: {paths: ["src/**", "!src/old/**", "src/old/*.py"]}}
    - on: {pull_request: {paths-ignore: ["**.md", "tests/**"]}}
    - on: {pull_request: {paths-ignore: ["*.py"]}}
    - on: {pull_request: {paths: ["src/app/**"]}, push: {paths: ["src/old/**"]}}
    - on: {pull_request: null, push: {paths: ["docs/**"]}}
  partial:
    - on: {pull_request: {paths: ["src/**", "!src/old/**"]}}
    - on: {pull_request: {paths-ignore: ["src/old/**"]}}
    - on: {pull_request: {paths-ignore: ["**/__init__.py"]}}
    - {on: {pull_request: {paths: ["src/**"]}}, paths: null}
    - {on: {pull_request: {paths: ["**.py"]}}, run: gitleaks git, tool: gitleaks, rules: null, paths: null}
  paths-uncovered:
    - on: {pull_request: {paths: ["*.py"]}}
    - on: {pull_request: {paths: ["src/*"]}}
    - on: {pull_request: {paths: [src]}}
    - on: {pull_request: {paths: ["./src/**"]}}
    - on: {pull_request: {paths: ["lib/**"]}}
    - on: {pull_request: {paths: ["**.{py,pyi}"]}}
    - on: {pull_request: {paths-ignore: ["**"]}}

which code is checked out:
  enforced:
    - steps: [{uses: actions/checkout@v7, with: {ref: "${{ github.event.pull_request.head.sha }}"}}, ruff check .]
      on: pull_request_target
    - [{uses: actions/checkout@v7, with: {ref: "${{ github.head_ref }}"}}, ruff check .]
    - [{uses: actions/checkout@v7, with: {path: app}}, {run: ruff check ., working-directory: app}]
    - [{uses: actions/checkout@v7, with: {path: app}}, ruff check app/src]
    - [{uses: actions/checkout@v7}, {uses: actions/checkout@v7, with: {ref: main, path: base}}, ruff check src]
    - [{uses: actions/checkout@v7, with: {sparse-checkout: "src\n.github"}}, ruff check .]
    - [git fetch origin main, git checkout origin/main -- docs, ruff check .]
    - [git checkout main, "git checkout -", ruff check .]
    - [git checkout -b work, ruff check .]
  partial:
    - [{uses: actions/checkout@v7, with: {sparse-checkout: src/app}}, ruff check .]
  not-on-pr:
    - [{uses: actions/checkout@v7, with: {ref: main}}, ruff check .]
    - [{uses: actions/checkout@v7, with: {ref: "${{ github.base_ref }}"}}, ruff check .]
    - [{uses: actions/checkout@v7, with: {ref: "${{ github.event.pull_request.base.sha }}"}}, ruff check .]
    - [{uses: actions/checkout@v7, with: {ref: v1.2.0}}, ruff check .]
    - [git checkout origin/main, ruff check .]
    - ["git fetch\ngit reset --hard origin/$GITHUB_BASE_REF\nruff check ."]
  never-runs:
    - .github/workflows/ci.yml: |
        on: pull_request
        jobs: {a: {runs-on: ubuntu-latest, steps: [{run: pipx run ruff check .}]}}
