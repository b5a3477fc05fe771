# The workflows of that release where pip installs harness.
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
        - name: Set up Python for harness
          id: harness-python
          uses: actions/setup-python@5fda3b95a4ea91299a34e894583c3862153e4b97 # v7.0.0
          with:
            python-version: "3.13"
            update-environment: false
        # -I, here and below, keeps the repository's own Python files off the import path.
        - name: Install harness
          env:
            SOURCE: "self-improving-harness @ git+https://git.example.com/tools/harness@0101010101010101010101010101010101010101"
            PYTHON: ${{ steps.harness-python.outputs.python-path }}
            PYTHONPATH: ""
          run: |
            "$PYTHON" -I -m venv --without-pip "$RUNNER_TEMP/harness"
            "$PYTHON" -I -m pip --python "$RUNNER_TEMP/harness" install --quiet "$SOURCE"
            mkdir -p "$RUNNER_TEMP/harness-cache/verdicts"
        - name: Run harness badges --publish
          env:
            GITHUB_TOKEN: ${{ github.token }}
            HARNESS_CACHE_DIR: ${{ runner.temp }}/harness-cache
            ANTHROPIC_API_KEY: ${{ secrets.ANTHROPIC_API_KEY }} # optional: for agent constraints
          run: |
            "$RUNNER_TEMP/harness/bin/python" -I -m harness badges --publish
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
          env:
            GITHUB_TOKEN: ${{ steps.app.outputs.token || github.token }}
            ANTHROPIC_API_KEY: ${{ secrets.ANTHROPIC_API_KEY }} # optional: for agent constraints
          run: |
            "$RUNNER_TEMP/harness/bin/python" -I -m harness reflect --merged --publish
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
          env:
            GITHUB_TOKEN: ${{ steps.app.outputs.token || github.token }}
            ANTHROPIC_API_KEY: ${{ secrets.ANTHROPIC_API_KEY }} # optional: for agent constraints
          run: |
            "$RUNNER_TEMP/harness/bin/python" -I -m harness propose --publish --refresh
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
        - name: Set up Python for harness
          id: harness-python
          uses: actions/setup-python@5fda3b95a4ea91299a34e894583c3862153e4b97 # v7.0.0
          with:
            python-version: "3.13"
            update-environment: false
        # -I, here and below, keeps the repository's own Python files off the import path.
        - name: Install harness
          env:
            SOURCE: "self-improving-harness @ git+https://git.example.com/tools/harness@0101010101010101010101010101010101010101"
            PYTHON: ${{ steps.harness-python.outputs.python-path }}
            PYTHONPATH: ""
          run: |
            "$PYTHON" -I -m venv --without-pip "$RUNNER_TEMP/harness"
            "$PYTHON" -I -m pip --python "$RUNNER_TEMP/harness" install --quiet "$SOURCE"
            mkdir -p "$RUNNER_TEMP/harness-cache/verdicts"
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
          env:
            GITHUB_TOKEN: ${{ steps.app.outputs.token || github.token }}
            ANTHROPIC_API_KEY: ${{ secrets.ANTHROPIC_API_KEY }} # optional: for agent constraints
          run: |
            "$RUNNER_TEMP/harness/bin/python" -I -m harness audit --agent --publish
        - name: Run harness gc --publish
          if: ${{ !cancelled() }}
          env:
            GITHUB_TOKEN: ${{ steps.app.outputs.token || github.token }}
            ANTHROPIC_API_KEY: ${{ secrets.ANTHROPIC_API_KEY }} # optional: for agent constraints
          run: |
            "$RUNNER_TEMP/harness/bin/python" -I -m harness gc --publish
        - name: Run harness propose --publish
          if: ${{ !cancelled() }}
          env:
            GITHUB_TOKEN: ${{ steps.app.outputs.token || github.token }}
            ANTHROPIC_API_KEY: ${{ secrets.ANTHROPIC_API_KEY }} # optional: for agent constraints
          run: |
            "$RUNNER_TEMP/harness/bin/python" -I -m harness propose --publish
        - name: Run harness digest --publish
          if: ${{ !cancelled() }}
          env:
            GITHUB_TOKEN: ${{ steps.app.outputs.token || github.token }}
            ANTHROPIC_API_KEY: ${{ secrets.ANTHROPIC_API_KEY }} # optional: for agent constraints
          run: |
            "$RUNNER_TEMP/harness/bin/python" -I -m harness digest --publish
        - name: Run harness tune --publish
          if: ${{ !cancelled() }}
          env:
            GITHUB_TOKEN: ${{ steps.app.outputs.token || github.token }}
            ANTHROPIC_API_KEY: ${{ secrets.ANTHROPIC_API_KEY }} # optional: for agent constraints
          run: |
            "$RUNNER_TEMP/harness/bin/python" -I -m harness tune --publish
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
        - name: Set up Python for harness
          id: harness-python
          uses: actions/setup-python@5fda3b95a4ea91299a34e894583c3862153e4b97 # v7.0.0
          with:
            python-version: "3.13"
            update-environment: false
        # -I, here and below, keeps the repository's own Python files off the import path.
        - name: Install harness
          env:
            SOURCE: "self-improving-harness @ git+https://git.example.com/tools/harness@0101010101010101010101010101010101010101"
            PYTHON: ${{ steps.harness-python.outputs.python-path }}
            PYTHONPATH: ""
          run: |
            "$PYTHON" -I -m venv --without-pip "$RUNNER_TEMP/harness"
            "$PYTHON" -I -m pip --python "$RUNNER_TEMP/harness" install --quiet "$SOURCE"
            mkdir -p "$RUNNER_TEMP/harness-cache/verdicts"
        # With these, a new push pays the model only for what it changed.
        - name: Restore the agent's verdicts
          id: harness-verdicts
          if: env.HAS_KEY == 'true'
          env:
            HAS_KEY: ${{ secrets.ANTHROPIC_API_KEY != '' }}
          uses: actions/cache/restore@55cc8345863c7cc4c66a329aec7e433d2d1c52a9 # v6.1.0
          with:
            path: ${{ runner.temp }}/harness-cache/verdicts
            key: harness-verdicts-${{ github.run_id }}-${{ github.run_attempt }}
            restore-keys: harness-verdicts-
        - name: Run harness pr --publish
          env:
            GITHUB_TOKEN: ${{ github.token }}
            HARNESS_CACHE_DIR: ${{ runner.temp }}/harness-cache
            ANTHROPIC_API_KEY: ${{ secrets.ANTHROPIC_API_KEY }} # optional: for agent constraints
          run: |
            "$RUNNER_TEMP/harness/bin/python" -I -m harness pr --publish
        - name: Save the agent's verdicts
          if: ${{ !cancelled() && steps.harness-verdicts.outcome == 'success' }}
          uses: actions/cache/save@55cc8345863c7cc4c66a329aec7e433d2d1c52a9 # v6.1.0
          with:
            path: ${{ runner.temp }}/harness-cache/verdicts
            key: harness-verdicts-${{ github.run_id }}-${{ github.run_attempt }}
        - name: Keep the findings
          if: ${{ !cancelled() && github.event_name == 'pull_request' }}
          continue-on-error: true # an upload never changes the verdict
          uses: actions/upload-artifact@043fb46d1a93c77aae656e7c1c64a875d1fc6a0a # v7.0.1
          with:
            name: harness-findings-${{ github.event.pull_request.number }}
            path: ${{ runner.temp }}/harness-findings.json
            if-no-files-found: ignore
            overwrite: true
