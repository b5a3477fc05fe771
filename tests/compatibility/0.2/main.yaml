# The default branch of a repository that used this release.
.claude/commands/reflect.md: |
  ---
  description: Record what this piece of work taught.
  allowed-tools: Bash(harness reflect:*), Bash(harness brief:*)
  ---

  # Reflect

  Run `harness reflect --guide`, and follow it. The user adds: $ARGUMENTS
.claude/settings.json: |
  {
    "hooks": {
      "SessionStart": [
        {
          "hooks": [
            {
              "type": "command",
              "command": "command -v harness >/dev/null || exit 0; harness brief"
            }
          ]
        }
      ],
      "Stop": [
        {
          "hooks": [
            {
              "type": "command",
              "command": "command -v harness >/dev/null || exit 0; harness check --hook"
            }
          ]
        }
      ],
      "PreToolUse": [
        {
          "matcher": "Bash|Edit|Write",
          "hooks": [
            {
              "type": "command",
              "command": "command -v harness >/dev/null || exit 0; harness check --hook"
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
        - run: mypy src
        - run: acme exec --vault ci -- acme-lint --strict plans
.github/workflows/harness-main.yml: |
  # Written by `harness init`, and yours to edit.
  name: Harness after a merge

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
        actions: read # for the findings of each pull request
        contents: write # for the badges and the reflections
        issues: write # for a patch that cannot be a pull request
        pull-requests: write # for reflections that cannot be pushed
      steps:
        - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
          with:
            fetch-depth: 0
            persist-credentials: false
        - uses: acme/harness@0202020202020202020202020202020202020202
          if: ${{ !cancelled() }}
          with:
            command: bot merged
            app-client-id: ${{ vars.HARNESS_APP_CLIENT_ID }} # optional
            app-private-key: ${{ secrets.HARNESS_APP_PRIVATE_KEY }}
          env:
            ANTHROPIC_API_KEY: ${{ secrets.ANTHROPIC_API_KEY }} # optional
.github/workflows/harness-weekly.yml: |
  # Written by `harness init`, and yours to edit.
  name: Harness weekly

  on:
    schedule:
      - cron: 23 5 * * 1
    workflow_dispatch:

  permissions: {}
  concurrency:
    group: harness-weekly

  jobs:
    improve:
      name: improve
      # It can write, and runs your tools, so it runs only on reviewed code.
      if: github.event_name == 'schedule' || github.ref_name == github.event.repository.default_branch
      runs-on: ubuntu-latest
      timeout-minutes: 60
      permissions:
        contents: write # for the bot's branches
        issues: write # for findings that need a decision
        pull-requests: write # for the proposals
      steps:
        - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
          with:
            fetch-depth: 0
            persist-credentials: false
        - uses: acme/harness@0202020202020202020202020202020202020202
          if: ${{ !cancelled() }}
          with:
            command: bot weekly
            app-client-id: ${{ vars.HARNESS_APP_CLIENT_ID }} # optional
            app-private-key: ${{ secrets.HARNESS_APP_PRIVATE_KEY }}
          env:
            ANTHROPIC_API_KEY: ${{ secrets.ANTHROPIC_API_KEY }} # optional
.github/workflows/harness.yml: |
  # Written by `harness init`, and yours to edit.
  name: Harness

  # Runs may overlap, since a cancelled required check would block the merge.
  on: # zizmor: ignore[concurrency-limits]
    pull_request:
      types: [opened, synchronize, reopened, edited, labeled, unlabeled]
    merge_group:

  permissions: {}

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
        - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
          with:
            fetch-depth: 0
            persist-credentials: false
        - uses: acme/harness@0202020202020202020202020202020202020202
          env:
            ANTHROPIC_API_KEY: ${{ secrets.ANTHROPIC_API_KEY }} # optional
.harness/adaptations/enforcer/1.md: |
  ---
  format: 1
  date: "2026-12-25"
  reason: satisfaction was 3, against a target of 4.2.
  signal: satisfaction
  change: Read the whole function before you judge one of its messages.
  confidence: 0.8
  evidence_count: 5
  replay: no recorded cases
  basis: 46c292335e32
  figures:
    task_completion: 1.0
    p95_latency: 9.0
    satisfaction: 3.0
  ---

  # Added to the prompt

  ```text
  - Read the whole function before you judge one of its messages.
  ```
.harness/config.yaml: |
  format: 1
  max_open_pulls: 5
  command_timeout: 60
  restricted_agents: [fixer]
  thresholds:
    satisfaction: 4.2
  builtin_gc_rules: true
  guard:
    preset: strict
    suppressions: "off"
.harness/digests/2026-12-25.md: |
  # Digest of 2026-12-25

  ## Learnings

  - “Retries hide the real error.” (`notes/a.md:1`)

  ## Read, with nothing picked

  - `reflections/2026-12-24-pr-1-review-1003.md`

  <!-- harness-digest {"format": 1, "model": true, "dropped": 0, "read": ["d77b024e89f6", "d7b8a3538c72"], "held": []} -->
.harness/dismissed.yaml: |
  format: 1
  g1a2b3c4: The release job makes that file.
.harness/pending_review.md: |
  # Pending review

  <!-- format: 1 -->

  Set each Status to `approved` or `denied`. You may edit the Text first. The next `harness digest`
  or `harness tune` acts on it. A denied item is not proposed again.

  ## b181fd85095b

  - Status: pending
  - Agent: `enforcer`
  - Part: `policies`
  - Text: `Trace where a message is shown before judging it.`
  - Why: `It is core policy: how the agent judges your code. Findings were waived.`
  - Evidence: `errors finding fixed in #30`
.harness/permissions.json: |
  {
    "format": 1,
    "deny": {"read": ["customer-data/"], "run": ["terraform apply"]},
    "ask": {"write": ["migrations/"]},
    "allow": {"run": ["ruff check", "npm run test*"]}
  }
.harness/self_model.json: |
  {
    "format": 1,
    "version": 2,
    "identity": [],
    "policies": [
      {
        "id": "6ef9121c8053",
        "agent": "digester",
        "text": "Trace where a message is shown before judging it.",
        "evidence": [
          ".harness/digests/2026-12-25.md"
        ],
        "date": "2026-12-25"
      }
    ],
    "failure_modes": [],
    "lessons": [
      {
        "id": "5d441803e13b",
        "agent": "digester",
        "text": "Log lines were often mistaken for error messages.",
        "evidence": [
          ".harness/digests/2026-12-25.md"
        ],
        "date": "2026-12-25"
      },
      {
        "id": "d79113483c3a",
        "agent": "enforcer",
        "text": "Log lines were often mistaken for error messages.",
        "evidence": [
          "errors finding fixed in #30"
        ],
        "date": "2026-12-25"
      }
    ],
    "user_patterns": [],
    "strengths": [],
    "confidence": {
      "enforcer": {
        "value": 0.5,
        "outcomes": 10
      }
    },
    "audits": {
      "digester": {
        "date": "2026-12-25",
        "observation": "Findings were waived.",
        "interpretation": "Too strict.",
        "read": [
          "14afca150319"
        ]
      },
      "enforcer": {
        "date": "2026-12-25",
        "observation": "Findings were waived.",
        "interpretation": "Too strict.",
        "read": [
          "0519b2f8d836",
          "1623d24c6e8b",
          "3dfb986ce0dd",
          "50f84613e80c",
          "5f489fe37e05",
          "81ff7b8be1d2",
          "8aedd03f55ca",
          "982274207c7f",
          "9e8e5f5a9473",
          "c5a2fb6f6e89"
        ]
      }
    },
    "decisions": {}
  }
.harness/tools/acme-lint.yaml: |
  role: lint
  programs: [acme-lint]
  files: ["*.acme"]
  exits_zero_with: [--report-only]
  fails_only_with: [--strict]
.harness/tools/acme.yaml: |
  programs: [acme]
  launches:
    after: exec
    takes_value: [--vault]
    exits_zero_with: [--best-effort]
AGENTS.md: |
  Run `scripts/a.sh`.

  - Never call `time.sleep()`.
CHANGELOG.md: |
  # Changes
CLAUDE.md: |
  @AGENTS.md
HARNESS.md: |
  ## Context

  - **Stack**: Python (see `pyproject.toml`)
  - **Stack**: Shell
  - **Workflows that run on pull requests**: `.github/workflows/ci.yml`
  - **Conventions**: `AGENTS.md`, `CLAUDE.md`

  ## Constraints

  ### Small commits

  - **Rule**: A commit does one thing.
  - **Enforcement**: unverified
  - **Tool**: none yet
  - **Scope**: pr

  <!-- harness:begin constraints -->

  Rendered from `constraints/` by `harness sync`. Change those files, not this text.

  ### acme-lint

  - **Rule**: The code passes acme-lint.
  - **Enforcement**: deterministic
  - **Tool**: `acme-lint`
  - **Scope**: pr

  ### changelog

  - **Rule**: A migration is listed in the changelog.
  - **Enforcement**: deterministic
  - **Check**: a change to its paths also changes `CHANGELOG.md`
  - **Paths**: `migrations/**`
  - **Scope**: pr

  ### errors

  - **Rule**: Errors say what to do next.
  - **Enforcement**: agent
  - **Scope**: pr

  ### migrations

  - **Rule**: A migration is never edited.
  - **Enforcement**: deterministic
  - **Check**: its paths are append-only
  - **Paths**: `migrations/**`
  - **Scope**: pr

  ### no-fixme

  - **Rule**: File an issue in place of a FIXME.
  - **Enforcement**: deterministic
  - **Check**: the regex `FIXME`
  - **Scope**: pr

  ### no-pip

  - **Rule**: Use uv, not pip.
  - **Enforcement**: deterministic
  - **Check**: an agent may not run `pip install`
  - **Scope**: tool-call

  ### no-print

  - **Rule**: Library code must not call print().
  - **Enforcement**: deterministic
  - **Tool**: `ruff-check`
  - **Rules**: `T201`
  - **Paths**: `src/**`
  - **Scope**: pr

  ### no-secrets

  - **Rule**: No key, token or password is committed.
  - **Enforcement**: deterministic
  - **Check**: secret detection
  - **Scope**: commit + pr + session-end

  ### no-sleep

  - **Rule**: Do not sleep.
  - **Enforcement**: deterministic
  - **Check**: the python ast-grep pattern `time.sleep($$$)`
  - **Scope**: pr

  ### typed

  - **Rule**: The source passes the type checker.
  - **Enforcement**: deterministic
  - **Tool**: `mypy`
  - **Paths**: `src/**`
  - **Scope**: pr

  <!-- harness:end constraints -->

  ## Garbage Collection

  <!-- harness:begin gc -->

  Rendered from `constraints/gc/` by `harness sync`. Change those files, not this text.

  ### links

  - **What it checks**: No link is dead.
  - **Frequency**: manual
  - **Enforcement**: deterministic
  - **Tool**: `true`
  - **Auto-fix**: false

  ### stale-references

  - **What it checks**: Documents name only what exists.
  - **Frequency**: weekly
  - **Enforcement**: deterministic
  - **Tool**: built in
  - **Auto-fix**: true

  <!-- harness:end gc -->

  ## Status

  <!-- harness:begin status -->

  [![Constraints enforced](https://github.com/acme/shop/raw/harness-data/badges/constraints.svg)](https://github.com/acme/shop/blob/harness-data/README.md)
  [![Drift](https://github.com/acme/shop/raw/harness-data/badges/drift.svg)](https://github.com/acme/shop/blob/harness-data/README.md)
  [![Last audit](https://github.com/acme/shop/raw/harness-data/badges/audit.svg)](https://github.com/acme/shop/blob/harness-data/README.md)
  [![GC rules active](https://github.com/acme/shop/raw/harness-data/badges/gc.svg)](https://github.com/acme/shop/blob/harness-data/README.md)

  <!-- harness:end status -->

  <!-- harness init wrote: .claude/commands/reflect.md .claude/settings.json#PreToolUse .claude/settings.json#SessionStart .claude/settings.json#Stop .github/workflows/harness-main.yml .github/workflows/harness-weekly.yml .github/workflows/harness.yml constraints/acme-lint.yaml constraints/no-secrets.yaml -->
constraints/acme-lint.yaml: |
  rule: The code passes acme-lint.
  enforcement: deterministic
  tool: acme-lint
constraints/changelog.yaml: |
  rule: A migration is listed in the changelog.
  enforcement: deterministic
  paths: [migrations/**]
  check:
    also_change: [CHANGELOG.md]
constraints/errors.yaml: |
  rule: Errors say what to do next.
  enforcement: agent
constraints/gc/links.yaml: |
  checks: No link is dead.
  frequency: manual
  command: "true"
constraints/gc/stale-references.yaml: |
  checks: Documents name only what exists.
  frequency: weekly
  enforcement: deterministic
  auto_fix: true
  builtin: stale-references
constraints/migrations.yaml: |
  rule: A migration is never edited.
  enforcement: deterministic
  paths: [migrations/**]
  check:
    files: append-only
constraints/no-fixme.yaml: |
  rule: File an issue in place of a FIXME.
  enforcement: deterministic
  check: {regex: FIXME}
constraints/no-pip.yaml: |
  rule: Use uv, not pip.
  enforcement: deterministic
  check:
    shell:
      forbid: [pip install]
constraints/no-print.yaml: |
  rule: Library code must not call print().
  enforcement: deterministic
  paths: ["src/**"]
  tool: ruff-check
  rules: [T201]
constraints/no-secrets.yaml: |
  rule: No key, token or password is committed.
  enforcement: deterministic
  scope: [commit, pr, session-end]
  check:
    secrets: true
constraints/no-sleep.yaml: |
  rule: Do not sleep.
  enforcement: deterministic
  check:
    ast: time.sleep($$$)
    language: python
  examples:
    bad: [time.sleep(1)]
  written_in:
    file: AGENTS.md
    line: 3
    text: Never call `time.sleep()`.
constraints/typed.yaml: |
  rule: The source passes the type checker.
  enforcement: deterministic
  paths: ["src/**"]
  tool: mypy
migrations/1.sql: |
  select 1;
notes/a.md: |
  Retries hide the real error.
plans/a.acme: |
  a
pyproject.toml: |
  [tool.ruff.lint]
  select = ["T201"]
reflections/2026-12-24-pr-1-review-1003.md: |
  - **Date**: 2026-12-24
  - **Agent**: bob
  - **Task**: Load the orders
  - **Surprise**: none
  - **Proposal**: Pass a timeout to every HTTP request, or a slow server hangs the worker.
  - **Improvement**: none
  - **Signal**: failure
  - **Constraint**: none
  - **Source**: #1, https://github.example/acme/shop/pull/1#discussion_r1003
  - **Paths**: `src/orders.py`
  - **Bad**:
    ```
    return requests.get(f"{base}/orders")
    ```
  - **Good**:
    ```
    return requests.get(f"{base}/orders", timeout=5)
    ```
  - **Reviewer**: alice
reflections/2026-12-24-pr-3-review-1023.md: |
  - **Date**: 2026-12-24
  - **Agent**: bob
  - **Task**: Load the prices
  - **Surprise**: none
  - **Proposal**: Pass a timeout to every HTTP request, or a slow server hangs the worker.
  - **Improvement**: none
  - **Signal**: failure
  - **Constraint**: none
  - **Source**: #3, https://github.example/acme/shop/pull/3#discussion_r1023
  - **Paths**: `src/prices.py`
  - **Bad**:
    ```
    return requests.get(f"{base}/prices")
    ```
  - **Good**:
    ```
    return requests.get(f"{base}/prices", timeout=5)
    ```
  - **Reviewer**: alice
reflections/2026-12-24-pr-4-review-1030.md: |
  - **Date**: 2026-12-24
  - **Agent**: bob
  - **Task**: Load the stock
  - **Surprise**: none
  - **Proposal**: Pass a timeout to every HTTP request, or a slow server hangs the worker.
  - **Improvement**: none
  - **Signal**: failure
  - **Constraint**: none
  - **Source**: #4, https://github.example/acme/shop/pull/4#discussion_r1030
  - **Paths**: `src/stock.py`
  - **Bad**:
    ```
    return requests.get(f"{base}/stock")
    ```
  - **Good**:
    ```
    return requests.get(f"{base}/stock", timeout=5)
    ```
  - **Reviewer**: alice
reflections/2026-12-30-retry-the-export-see-docs-3691e2.md: |
  # Reflection

  <!-- format: 2 -->

  - **Date**: 2026-12-30

  - **Agent**: alice

  - **Task**:

    ```text
    Retry the *export*, see <docs>
    ```

  - **Surprise**: The export is not idempotent, so a second attempt wrote every
    row twice, and nothing in the documents says so.

  - **Proposal**: none

  - **Improvement**: none

  - **Signal**: context

  - **Constraint**: none

  - **Bad**:

    ```text
    export()
    ```

  - **Good**:

    ```text
    export(once=True)
    ```
scripts/b.sh: |
  x
src/app.py: |
  total = 1
src/orders.py: |
  import requests


  def load_orders(base):
      return requests.get(f"{base}/orders", timeout=5)
src/prices.py: |
  import requests


  def load_prices(base):
      return requests.get(f"{base}/prices", timeout=5)
src/stock.py: |
  import requests


  def load_stock(base):
      return requests.get(f"{base}/stock", timeout=5)
