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
      <<checkout>>
      <<tools>>
      <<install>>
      <<app>>
      <<bot audit --agent --publish --fetch>>
      <<bot gc --publish>>
      <<bot propose --publish>>
      <<bot digest --publish>>
      <<bot tune --publish>>
