# Written by `harness init`, and yours to edit.
name: Harness on the default branch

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
    timeout-minutes: 15
    permissions:
      contents: write # to push the badges and the report to harness-data
    steps:
      - name: Check out
        uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          fetch-depth: 0
          persist-credentials: false
      - name: Run harness badges --publish
        uses: ./ # zizmor: ignore[self-repository]
        with:
          command: badges --publish
        env:
          ANTHROPIC_API_KEY: ${{ secrets.ANTHROPIC_API_KEY }} # optional: for agent constraints
