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
        uses: ./ # zizmor: ignore[self-repository]
        env:
          ANTHROPIC_API_KEY: ${{ secrets.ANTHROPIC_API_KEY }} # optional: for agent constraints
