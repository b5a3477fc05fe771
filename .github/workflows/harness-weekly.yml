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
      - name: Run harness audit --agent --publish --fetch
        if: ${{ !cancelled() }}
        uses: ./ # zizmor: ignore[self-repository]
        with:
          command: audit --agent --publish --fetch
          token: ${{ steps.app.outputs.token || github.token }}
        env:
          ANTHROPIC_API_KEY: ${{ secrets.ANTHROPIC_API_KEY }} # optional: for agent constraints
      - name: Run harness gc --publish
        if: ${{ !cancelled() }}
        uses: ./ # zizmor: ignore[self-repository]
        with:
          command: gc --publish
          token: ${{ steps.app.outputs.token || github.token }}
        env:
          ANTHROPIC_API_KEY: ${{ secrets.ANTHROPIC_API_KEY }} # optional: for agent constraints
      - name: Run harness propose --publish
        if: ${{ !cancelled() }}
        uses: ./ # zizmor: ignore[self-repository]
        with:
          command: propose --publish
          token: ${{ steps.app.outputs.token || github.token }}
        env:
          ANTHROPIC_API_KEY: ${{ secrets.ANTHROPIC_API_KEY }} # optional: for agent constraints
      - name: Run harness digest --publish
        if: ${{ !cancelled() }}
        uses: ./ # zizmor: ignore[self-repository]
        with:
          command: digest --publish
          token: ${{ steps.app.outputs.token || github.token }}
        env:
          ANTHROPIC_API_KEY: ${{ secrets.ANTHROPIC_API_KEY }} # optional: for agent constraints
      - name: Run harness tune --publish
        if: ${{ !cancelled() }}
        uses: ./ # zizmor: ignore[self-repository]
        with:
          command: tune --publish
          token: ${{ steps.app.outputs.token || github.token }}
        env:
          ANTHROPIC_API_KEY: ${{ secrets.ANTHROPIC_API_KEY }} # optional: for agent constraints
