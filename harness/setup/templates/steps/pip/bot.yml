- name: Run harness <<argument>>
  if: ${{ !cancelled() }}
  env:
    GITHUB_TOKEN: ${{ steps.app.outputs.token || github.token }}
    <<key>>
  run: |
    "$RUNNER_TEMP/harness/bin/python" -I -m harness <<argument>>
