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
      - uses: ./ # zizmor: ignore[self-repository]
        if: ${{ !cancelled() }}
        with:
          command: bot merged
          app-client-id: ${{ vars.HARNESS_APP_CLIENT_ID }} # optional
          app-private-key: ${{ secrets.HARNESS_APP_PRIVATE_KEY }}
        env:
          ANTHROPIC_API_KEY: ${{ secrets.ANTHROPIC_API_KEY }} # optional
