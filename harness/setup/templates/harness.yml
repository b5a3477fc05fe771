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
      <<checkout>>
      <<tools>>
      <<install>>
      <<guard>>
