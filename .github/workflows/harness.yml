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
      - uses: ./ # zizmor: ignore[self-repository]
        env:
          ANTHROPIC_API_KEY: ${{ secrets.ANTHROPIC_API_KEY }} # optional
