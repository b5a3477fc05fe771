# Written by `harness init`, and yours to edit.
name: Harness on the default branch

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
      actions: read # for the findings that each pull request's runs uploaded
      contents: write # for the reflections, the harness/* branches and harness-data
      issues: write # for a patch that cannot be a pull request
      pull-requests: write # for the reflections, where this branch takes no push
    steps:
      <<checkout>>
      <<install>>
      <<run badges --publish --fetch>>
      <<app>>
      <<bot reflect --merged --publish>>
      <<conflicts>>
      <<tools>>
        if: ${{ !cancelled() && steps.conflicts.outputs.found }}
      <<bot propose --publish --refresh>>
