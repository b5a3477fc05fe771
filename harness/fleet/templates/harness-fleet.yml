# Written by `harness fleet --workflow`, and yours to edit.
# Keep it in a private repository: its logs, caches and report quote every repository it reads.
# For private ones, add the secret FLEET_TOKEN: a token that can read their contents.
name: Harness fleet

on:
  schedule:
    - cron: 41 4 * * 1
  workflow_dispatch:

permissions: {}

concurrency:
  group: harness-fleet

env:
  PER_SHARD: 500

jobs:
  plan:
    name: plan
    runs-on: ubuntu-latest
    timeout-minutes: 20
    permissions:
      contents: read
    outputs:
      shards: ${{ steps.split.outputs.shards }}
      total: ${{ steps.split.outputs.total }}
    steps:
      <<checkout>>
      <<command>>
      # Listed once, so that the shards agree and make no API request.
      - name: List the repositories
        env:
          GITHUB_TOKEN: ${{ secrets.FLEET_TOKEN || github.token }}
        run: |
          "$RUNNER_TEMP/harness/bin/harness" fleet --list <<repositories>> \
            > "$RUNNER_TEMP/repositories.txt"
      - name: Split them into shards
        id: split
        run: |
          total=$(( ($(wc -l < "$RUNNER_TEMP/repositories.txt") + PER_SHARD - 1) / PER_SHARD ))
          total=$(( total > 256 ? 256 : total )) # GitHub's limit for a matrix
          printf 'total=%s\nshards=[%s]\n' "$total" "$(seq "$total" | paste -sd, -)" >> "$GITHUB_OUTPUT"
      - name: Hand the list on
        uses: <<pin actions/upload-artifact>>
        with:
          name: fleet-list
          path: ${{ runner.temp }}/repositories.txt
          overwrite: true

  audit:
    name: audit ${{ matrix.shard }}
    needs: plan
    runs-on: ubuntu-latest
    timeout-minutes: 120
    permissions:
      contents: read
    strategy:
      fail-fast: false
      matrix:
        shard: ${{ fromJSON(needs.plan.outputs.shards) }}
    steps:
      <<checkout>>
      <<command>>
      - name: Get the list
        uses: <<pin actions/download-artifact>>
        with:
          name: fleet-list
          path: ${{ runner.temp }}
      - name: Restore the last results
        uses: <<pin actions/cache/restore>>
        with:
          path: ${{ runner.temp }}/harness-cache/fleet
          key: fleet-${{ matrix.shard }}-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: fleet-${{ matrix.shard }}-
      - name: Audit this shard
        timeout-minutes: 110 # so that what is done is saved, for a rerun to go on from
        env:
          GITHUB_TOKEN: ${{ secrets.FLEET_TOKEN || github.token }}
          HARNESS_CACHE_DIR: ${{ runner.temp }}/harness-cache
          SHARD: ${{ matrix.shard }}
          TOTAL: ${{ needs.plan.outputs.total }}
        # Exit 1 means drift, which belongs in the report.
        run: |
          mkdir -p "$HARNESS_CACHE_DIR/fleet"
          "$RUNNER_TEMP/harness/bin/harness" fleet "$RUNNER_TEMP/repositories.txt" \
            --shard "$SHARD/$TOTAL" <<options>> \
            > "$RUNNER_TEMP/shard-$SHARD.json" || test $? = 1
      - name: Save the results
        if: always()
        uses: <<pin actions/cache/save>>
        with:
          path: ${{ runner.temp }}/harness-cache/fleet
          key: fleet-${{ matrix.shard }}-${{ github.run_id }}-${{ github.run_attempt }}
      - name: Hand the results on
        uses: <<pin actions/upload-artifact>>
        with:
          name: fleet-shard-${{ matrix.shard }}
          path: ${{ runner.temp }}/shard-${{ matrix.shard }}.json
          overwrite: true

  merge:
    name: merge
    needs: audit
    runs-on: ubuntu-latest
    timeout-minutes: 20
    permissions:
      contents: read
    steps:
      <<checkout>>
      <<command>>
      - name: Get the results
        uses: <<pin actions/download-artifact>>
        with:
          pattern: fleet-shard-*
          merge-multiple: true
          path: ${{ runner.temp }}/shards
      - name: Merge them
        working-directory: ${{ runner.temp }}
        run: |
          merge() {
            harness/bin/harness fleet --merge shards --format "$1" || test $? = 1
          }
          mkdir report
          merge markdown >> "$GITHUB_STEP_SUMMARY"
          for format in json csv html; do merge "$format" > "report/fleet.$format"; done
      - name: Keep the report
        uses: <<pin actions/upload-artifact>>
        with:
          name: fleet-report
          path: ${{ runner.temp }}/report
          overwrite: true
