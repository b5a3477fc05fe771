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
      <<checkout>>
      <<install>>
      <<tools>>
      <<guard>>
