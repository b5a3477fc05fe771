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
    timeout-minutes: 15
    permissions:
      contents: write # to push the badges and the report to harness-data
    steps:
      <<checkout>>
      <<install>>
      <<run badges --publish>>
