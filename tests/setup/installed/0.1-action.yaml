# A small repository after release 0.1's `init --yes`, with the action as its source.
.claude/commands/reflect.md: |
  ---
  description: Record what this piece of work taught, so that the next one goes better.
  argument-hint: what surprised you
  allowed-tools: Bash(harness reflect:*), Bash(harness brief:*)
  ---

  Record one reflection on the work in this session. The user adds: $ARGUMENTS

  1. Run `harness brief` to see the constraints and the lessons that are recorded already. Record a
     lesson again if it came up again: three pieces of work with one lesson become a proposal.
  2. Write down one lesson. If the work taught two, record two reflections. If it taught nothing, say
     so and stop. Name the files and commands, and leave out secrets.

     - **Task**: what you set out to do, in one sentence.
     - **Surprise**: what the repository failed to tell you.
     - **Proposal**: the instruction that would have prevented it, able to stand alone. Or `none`.
     - **Improvement**: what would have made the work smoother. Or `none`.
     - **Signal**: `context` (a missing fact), `instruction` (a prompt, skill or command misled you),
       `workflow` (a way of working), `failure` (a mistake that a check could stop) or `none`.
     - **Constraint**: the id of the constraint that was broken, a new rule in one sentence, or
       `none`.

  3. Show the user the fields, and in one sentence why you chose that signal. For a `failure`, also
     show a draft constraint: its rule, enforcement, tool and scope. Wait for them to confirm or
     change the signal, and to accept or decline the constraint.
  4. Record it. This writes one file under `reflections/` and commits only what it wrote.

     ```sh
     harness reflect --stdin <<'END'
     - **Agent**: Claude Code
     - **Task**: ...
     - **Surprise**: ...
     - **Proposal**: ...
     - **Improvement**: ...
     - **Signal**: ...
     - **Constraint**: ...
     END
     ```

     Add `--draft accept` or `--draft decline` for the user's answer on the constraint. For a mistake
     in code, add `--bad 'CODE'`, `--good 'CODE'` and `--paths GLOB`: a rule is tested against them.

  Do not edit AGENTS.md or earlier reflections. People decide what is promoted.
.claude/settings.json: |
  {
    "hooks": {
      "SessionStart": [
        {
          "hooks": [
            {
              "type": "command",
              "command": "harness brief"
            }
          ]
        }
      ],
      "Stop": [
        {
          "hooks": [
            {
              "type": "command",
              "command": "harness check --hook"
            }
          ]
        }
      ]
    }
  }
.github/workflows/ci.yml: |
  on: pull_request
  jobs:
    lint:
      runs-on: ubuntu-latest
      steps:
        - uses: actions/checkout@v7
        - run: ruff check .
        - run: pytest
.github/workflows/harness-main.yml: |
  # Written by `harness init`, and yours to edit.
  name: Harness on the default branch

  on:
    push:
      branches: [main]

  permissions: {}

  concurrency:
    group: harness-default-branch

  jobs:
    publish:
      name: publish
      runs-on: ubuntu-latest
      timeout-minutes: 45
      permissions:
        actions: read # for the findings that each pull request's runs uploaded
        contents: write # for the reflections, the harness/* branches and harness-data
        issues: write # for a patch that cannot be a pull request
        pull-requests: write # for the reflections, where this branch takes no push
      steps:
        - name: Check out
          uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
          with:
            fetch-depth: 0
            persist-credentials: false
        - name: Run harness badges --publish
          uses: acme/harness@0101010101010101010101010101010101010101
          with:
            command: badges --publish
          env:
            ANTHROPIC_API_KEY: ${{ secrets.ANTHROPIC_API_KEY }} # optional: for agent constraints
        # Optional: with an App's token, the checks of the bot's pull requests need no approval.
        - name: Get the App's token
          id: app
          if: ${{ !cancelled() && vars.HARNESS_APP_CLIENT_ID != '' }}
          uses: actions/create-github-app-token@bcd2ba49218906704ab6c1aa796996da409d3eb1 # v3.2.0
          with:
            client-id: ${{ vars.HARNESS_APP_CLIENT_ID }}
            private-key: ${{ secrets.HARNESS_APP_PRIVATE_KEY }}
            permission-actions: read
            permission-contents: write
            permission-issues: write
            permission-pull-requests: write
            # permission-workflows: write # to let it propose repairs to workflows
        - name: Run harness reflect --merged --publish
          if: ${{ !cancelled() }}
          uses: acme/harness@0101010101010101010101010101010101010101
          with:
            command: reflect --merged --publish
            token: ${{ steps.app.outputs.token || github.token }}
          env:
            ANTHROPIC_API_KEY: ${{ secrets.ANTHROPIC_API_KEY }} # optional: for agent constraints
        # Most pushes cause no conflict, and then no tool has to be installed.
        - name: Look for bot branches in conflict
          id: conflicts
          if: ${{ !cancelled() }}
          run: |
            git for-each-ref --format='%(refname)' refs/remotes/origin/harness/ | while read -r ref; do
              git merge-tree --write-tree HEAD "$ref" > /dev/null || echo "found=true" >> "$GITHUB_OUTPUT"
            done
        # Edit this step to install whatever your `command` constraints run, and your linters.
        - name: Install this repository's tools
          run: |
            echo "Nothing to install."
          if: ${{ !cancelled() && steps.conflicts.outputs.found }}
        - name: Run harness propose --publish --refresh
          if: ${{ !cancelled() }}
          uses: acme/harness@0101010101010101010101010101010101010101
          with:
            command: propose --publish --refresh
            token: ${{ steps.app.outputs.token || github.token }}
          env:
            ANTHROPIC_API_KEY: ${{ secrets.ANTHROPIC_API_KEY }} # optional: for agent constraints
.github/workflows/harness-weekly.yml: |
  # Written by `harness init`, and yours to edit.
  name: Harness weekly

  on:
    schedule:
      - cron: 23 5 * * 1 # off the hour, when GitHub is least likely to drop a run
    workflow_dispatch:

  permissions: {}

  concurrency:
    group: harness-weekly

  jobs:
    improve:
      name: improve
      # This job can write, and runs the repository's tools: so only ever on reviewed code.
      if: github.event_name == 'schedule' || github.ref_name == github.event.repository.default_branch
      runs-on: ubuntu-latest
      timeout-minutes: 60
      permissions:
        contents: write # for the harness/* branches and harness-data
        issues: write # for the sweep's findings, and a patch that cannot be a pull request
        pull-requests: write # for the proposals
      steps:
        - name: Check out
          uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
          with:
            fetch-depth: 0
            persist-credentials: false
        # Edit this step to install whatever your `command` constraints run, and your linters.
        - name: Install this repository's tools
          run: |
            echo "Nothing to install."
        # Optional: with an App's token, the checks of the bot's pull requests need no approval.
        - name: Get the App's token
          id: app
          if: ${{ !cancelled() && vars.HARNESS_APP_CLIENT_ID != '' }}
          uses: actions/create-github-app-token@bcd2ba49218906704ab6c1aa796996da409d3eb1 # v3.2.0
          with:
            client-id: ${{ vars.HARNESS_APP_CLIENT_ID }}
            private-key: ${{ secrets.HARNESS_APP_PRIVATE_KEY }}
            permission-actions: read
            permission-contents: write
            permission-issues: write
            permission-pull-requests: write
            # permission-workflows: write # to let it propose repairs to workflows
        - name: Run harness audit --agent --publish
          if: ${{ !cancelled() }}
          uses: acme/harness@0101010101010101010101010101010101010101
          with:
            command: audit --agent --publish
            token: ${{ steps.app.outputs.token || github.token }}
          env:
            ANTHROPIC_API_KEY: ${{ secrets.ANTHROPIC_API_KEY }} # optional: for agent constraints
        - name: Run harness gc --publish
          if: ${{ !cancelled() }}
          uses: acme/harness@0101010101010101010101010101010101010101
          with:
            command: gc --publish
            token: ${{ steps.app.outputs.token || github.token }}
          env:
            ANTHROPIC_API_KEY: ${{ secrets.ANTHROPIC_API_KEY }} # optional: for agent constraints
        - name: Run harness propose --publish
          if: ${{ !cancelled() }}
          uses: acme/harness@0101010101010101010101010101010101010101
          with:
            command: propose --publish
            token: ${{ steps.app.outputs.token || github.token }}
          env:
            ANTHROPIC_API_KEY: ${{ secrets.ANTHROPIC_API_KEY }} # optional: for agent constraints
        - name: Run harness digest --publish
          if: ${{ !cancelled() }}
          uses: acme/harness@0101010101010101010101010101010101010101
          with:
            command: digest --publish
            token: ${{ steps.app.outputs.token || github.token }}
          env:
            ANTHROPIC_API_KEY: ${{ secrets.ANTHROPIC_API_KEY }} # optional: for agent constraints
        - name: Run harness tune --publish
          if: ${{ !cancelled() }}
          uses: acme/harness@0101010101010101010101010101010101010101
          with:
            command: tune --publish
            token: ${{ steps.app.outputs.token || github.token }}
          env:
            ANTHROPIC_API_KEY: ${{ secrets.ANTHROPIC_API_KEY }} # optional: for agent constraints
.github/workflows/harness.yml: |
  # Written by `harness init`, and yours to edit. Make the job `harness` a required check.
  name: Harness

  on:
    pull_request:
      # Labels approve a weakening; `edited` covers a change of base branch.
      types: [opened, synchronize, reopened, edited, labeled, unlabeled]
    merge_group:

  permissions: {}

  # One run at a time for each pull request, so that two cannot both add the comment.
  concurrency:
    group: harness-${{ github.event.pull_request.number || github.ref }}
    cancel-in-progress: true

  jobs:
    harness:
      name: harness
      runs-on: ubuntu-latest
      timeout-minutes: 30
      permissions:
        actions: read # to tell which commit a label approved
        contents: read
        pull-requests: write # for the one comment
      steps:
        - name: Check out
          uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
          with:
            fetch-depth: 0
            persist-credentials: false
        # Edit this step to install whatever your `command` constraints run, and your linters.
        - name: Install this repository's tools
          run: |
            echo "Nothing to install."
        - name: Guard the pull request
          uses: acme/harness@0101010101010101010101010101010101010101
          env:
            ANTHROPIC_API_KEY: ${{ secrets.ANTHROPIC_API_KEY }} # optional: for agent constraints
AGENTS.md: |
  # Notes for coding agents

  The stack and the constraints are in [HARNESS.md](HARNESS.md).

  - Before you start, run `harness brief`.
  - Before you finish, run `harness pr`.
  - Never turn a check off to get it to pass.

  People curate this file. Record a lesson with `harness reflect`.

  ## STYLE

  <!-- Patterns and idioms that work well here. -->

  ## GOTCHAS

  <!-- Traps, and how to avoid each. -->

  ## ARCH_DECISIONS

  <!-- Structural choices, their reasons, and what was turned down. -->

  ## TEST_STRATEGY

  <!-- Where tests live, and how to write and run them. -->

  ## DESIGN_DECISIONS

  <!-- Interfaces and data shapes that must stay as they are. -->
HARNESS.md: |
  # Harness

  ## Context

  <!-- Write here what a newcomer, person or agent, must know: the stack and the conventions. -->

  - **Stack**: Python (see `pyproject.toml`)
  - **Workflows that run on pull requests**: `.github/workflows/ci.yml`
  - **Conventions**: `AGENTS.md`

  ## Constraints

  <!-- harness:begin constraints -->

  Rendered from `constraints/` by `harness sync`. Change those files, not this text.

  ### no-secrets

  - **Rule**: No key, token or password is committed.
  - **Enforcement**: deterministic
  - **Check**: secret detection
  - **Scope**: commit + pr + session-end

  ### pytest

  - **Rule**: The tests that pytest runs pass.
  - **Enforcement**: deterministic
  - **Tool**: `pytest`
  - **Scope**: pr

  ### ruff-check

  - **Rule**: The code passes ruff check.
  - **Enforcement**: deterministic
  - **Tool**: `ruff-check`
  - **Scope**: pr

  <!-- harness:end constraints -->

  ## Garbage Collection

  <!-- harness:begin gc -->

  Rendered from `constraints/gc/` by `harness sync`. Change those files, not this text.

  ### agent-file-health

  - **What it checks**: Agent instruction files are short, read, and free of repeats.
  - **Frequency**: weekly
  - **Enforcement**: deterministic
  - **Tool**: built in
  - **Auto-fix**: false

  ### dead-code-python

  - **What it checks**: No Python code is left that nothing uses.
  - **Frequency**: monthly
  - **Enforcement**: deterministic
  - **Tool**: `git ls-files -z '*.py' | xargs -0 pipx run vulture --min-confidence 80`
  - **Auto-fix**: false

  ### dead-config

  - **What it checks**: Each exclude, path filter and waiver still applies to something.
  - **Frequency**: weekly
  - **Enforcement**: deterministic
  - **Tool**: built in
  - **Auto-fix**: false

  ### harness-health

  - **What it checks**: HARNESS.md is current, scheduled runs go on, and rules get verified.
  - **Frequency**: weekly
  - **Enforcement**: deterministic
  - **Tool**: built in
  - **Auto-fix**: false

  ### stale-references

  - **What it checks**: Documents name only files, commands and symbols that exist.
  - **Frequency**: weekly
  - **Enforcement**: deterministic
  - **Tool**: built in
  - **Auto-fix**: true

  ### suppression-growth

  - **What it checks**: Lint suppressions and skipped tests are not piling up.
  - **Frequency**: weekly
  - **Enforcement**: deterministic
  - **Tool**: built in
  - **Auto-fix**: false

  <!-- harness:end gc -->

  ## Status

  <!-- harness:begin status -->

  [![Constraints enforced](https://github.com/acme/shop/raw/harness-data/badges/constraints.svg)](https://github.com/acme/shop/blob/harness-data/README.md)
  [![Drift](https://github.com/acme/shop/raw/harness-data/badges/drift.svg)](https://github.com/acme/shop/blob/harness-data/README.md)
  [![Last audit](https://github.com/acme/shop/raw/harness-data/badges/audit.svg)](https://github.com/acme/shop/blob/harness-data/README.md)
  [![GC rules active](https://github.com/acme/shop/raw/harness-data/badges/gc.svg)](https://github.com/acme/shop/blob/harness-data/README.md)

  <!-- harness:end status -->
README.md: |
  # Shop

  [![Constraints enforced](https://github.com/acme/shop/raw/harness-data/badges/constraints.svg)](https://github.com/acme/shop/blob/harness-data/README.md)
  [![Drift](https://github.com/acme/shop/raw/harness-data/badges/drift.svg)](https://github.com/acme/shop/blob/harness-data/README.md)
  [![Last audit](https://github.com/acme/shop/raw/harness-data/badges/audit.svg)](https://github.com/acme/shop/blob/harness-data/README.md)
  [![GC rules active](https://github.com/acme/shop/raw/harness-data/badges/gc.svg)](https://github.com/acme/shop/blob/harness-data/README.md)
constraints/gc/agent-file-health.yaml: |
  checks: Agent instruction files are short, read, and free of repeats.
  frequency: weekly
  enforcement: deterministic
  auto_fix: false
  builtin: agent-file-health
constraints/gc/dead-code-python.yaml: |
  checks: No Python code is left that nothing uses.
  frequency: monthly
  enforcement: deterministic
  auto_fix: false
  command: git ls-files -z '*.py' | xargs -0 pipx run vulture --min-confidence 80
constraints/gc/dead-config.yaml: |
  checks: Each exclude, path filter and waiver still applies to something.
  frequency: weekly
  enforcement: deterministic
  auto_fix: false
  builtin: dead-config
constraints/gc/harness-health.yaml: |
  checks: HARNESS.md is current, scheduled runs go on, and rules get verified.
  frequency: weekly
  enforcement: deterministic
  auto_fix: false
  builtin: harness-health
constraints/gc/stale-references.yaml: |
  checks: Documents name only files, commands and symbols that exist.
  frequency: weekly
  enforcement: deterministic
  auto_fix: true
  builtin: stale-references
constraints/gc/suppression-growth.yaml: |
  checks: Lint suppressions and skipped tests are not piling up.
  frequency: weekly
  enforcement: deterministic
  auto_fix: false
  builtin: suppression-growth
constraints/no-secrets.yaml: |
  rule: No key, token or password is committed.
  enforcement: deterministic
  scope: [commit, pr, session-end]
  check:
    secrets: true
constraints/pytest.yaml: |
  rule: The tests that pytest runs pass.
  enforcement: deterministic
  tool: pytest
constraints/ruff-check.yaml: |
  rule: The code passes ruff check.
  enforcement: deterministic
  tool: ruff-check
pyproject.toml: |
  [tool.ruff]
  line-length = 100
src/app.py: |
  total = 1
src/test_app.py: |
  def test_total():
      assert 1 + 1 == 2
