# Written by `harness init`, and yours to edit.
name: Harness after a merge

on:
  push:
    branches: [<<branch>>]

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
      <<checkout>>
      <<install>>
      <<bot merged>>
