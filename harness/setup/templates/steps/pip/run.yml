- name: Run harness <<argument>>
  env:
    GITHUB_TOKEN: ${{ github.token }}
    HARNESS_CACHE_DIR: ${{ runner.temp }}/harness-cache
    <<key>>
  run: |
    "$RUNNER_TEMP/harness/bin/python" -I -m harness <<argument>>
