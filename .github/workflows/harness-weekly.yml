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
      - uses: ./ # zizmor: ignore[self-repository]
        if: ${{ !cancelled() }}
        with:
          command: bot weekly
          app-client-id: ${{ vars.HARNESS_APP_CLIENT_ID }} # optional
          app-private-key: ${{ secrets.HARNESS_APP_PRIVATE_KEY }}
        env:
          ANTHROPIC_API_KEY: ${{ secrets.ANTHROPIC_API_KEY }} # optional
