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
    timeout-minutes: 45
    permissions:
      actions: read # for the findings that each pull request's runs uploaded
      contents: write # for the reflections, the harness/* branches and harness-data
      issues: write # for a patch that cannot be a pull request
      pull-requests: write # for the reflections, where this branch takes no push
    steps:
      - name: Check out
        uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          fetch-depth: 0
          persist-credentials: false
      - name: Run harness badges --publish --fetch
        uses: ./ # zizmor: ignore[self-repository]
        with:
          command: badges --publish --fetch
        env:
          ANTHROPIC_API_KEY: ${{ secrets.ANTHROPIC_API_KEY }} # optional: for agent constraints
      # Optional: with an App's token, the checks of the bot's pull requests need no approval.
      - name: Get the App's token
        id: app
        if: ${{ !cancelled() && vars.HARNESS_APP_CLIENT_ID != '' }}
        uses: actions/create-github-app-token@bcd2ba49218906704ab6c1aa796996da409d3eb1 # v3.2.0
        with:
          client-id: ${{ vars.HARNESS_APP_CLIENT_ID }}
          private-key: ${{ secrets.HARNESS_APP_PRIVATE_KEY }}
          permission-actions: read
          permission-contents: write
          permission-issues: write
          permission-pull-requests: write
          # permission-workflows: write # to let it propose repairs to workflows
      - name: Run harness reflect --merged --publish
        if: ${{ !cancelled() }}
        uses: ./ # zizmor: ignore[self-repository]
        with:
          command: reflect --merged --publish
          token: ${{ steps.app.outputs.token || github.token }}
        env:
          ANTHROPIC_API_KEY: ${{ secrets.ANTHROPIC_API_KEY }} # optional: for agent constraints
      # Most pushes cause no conflict, and then no tool has to be installed.
      - name: Look for bot branches in conflict
        id: conflicts
        if: ${{ !cancelled() }}
        run: |
          git for-each-ref --format='%(refname)' refs/remotes/origin/harness/ | while read -r ref; do
            git merge-tree --write-tree HEAD "$ref" > /dev/null || echo "found=true" >> "$GITHUB_OUTPUT"
          done
      # Edit this step to install whatever your `command` constraints run, and your linters.
      - name: Install this repository's tools
        run: |
          echo "Nothing to install."
        if: ${{ !cancelled() && steps.conflicts.outputs.found }}
      - name: Run harness propose --publish --refresh
        if: ${{ !cancelled() }}
        uses: ./ # zizmor: ignore[self-repository]
        with:
          command: propose --publish --refresh
          token: ${{ steps.app.outputs.token || github.token }}
        env:
          ANTHROPIC_API_KEY: ${{ secrets.ANTHROPIC_API_KEY }} # optional: for agent constraints
