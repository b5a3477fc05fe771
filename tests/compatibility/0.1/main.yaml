# The default branch of a repository that used this release.
.github/workflows/ci.yml: |
  on: pull_request
  jobs:
    lint:
      runs-on: ubuntu-latest
      steps:
        - uses: actions/checkout@v7
        - run: ruff check .
        - run: mypy src
.harness/adaptations/enforcer/1.md: |
  ---
  format: 1
  date: '2026-12-25'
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
  - Read the whole function before you judge one of its messages.
.harness/config.yaml: |
  format: 1
  max_open_pulls: 5
  command_timeout: 60
  restricted_agents: [fixer]
  thresholds:
    satisfaction: 4.2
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
AGENTS.md: |
  Run `scripts/a.sh`.
constraints/errors.yaml: |
  rule: Errors say what to do next.
  enforcement: agent
constraints/gc/stale-references.yaml: |
  checks: Documents name only what exists.
  frequency: weekly
  enforcement: deterministic
  auto_fix: true
  builtin: stale-references
constraints/no-fixme.yaml: |
  rule: File an issue in place of a FIXME.
  enforcement: deterministic
  check: {regex: FIXME}
constraints/no-print.yaml: |
  rule: Library code must not call print().
  enforcement: deterministic
  paths: ["src/**"]
  tool: ruff-check
  rules: [T201]
constraints/typed.yaml: |
  rule: The source passes the type checker.
  enforcement: deterministic
  paths: ["src/**"]
  tool: mypy
notes/a.md: |
  Retries hide the real error.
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
.harness/permissions.json: |
  {
    "format": 1,
    "deny": {"read": ["customer-data/"], "run": ["terraform apply"]},
    "ask": {"write": ["migrations/"]},
    "allow": {"run": ["ruff check", "npm run test*"]}
  }
HARNESS.md: |
  ## Constraints

  ### Small commits

  - **Rule**: A commit does one thing.
  - **Enforcement**: unverified
  - **Tool**: none yet
  - **Scope**: pr
