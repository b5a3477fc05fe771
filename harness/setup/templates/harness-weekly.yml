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
      <<checkout>>
      <<install>>
      <<tools>>
      <<bot weekly>>
