- run: '"$RUNNER_TEMP/harness/bin/python" -I -m harness pr --publish --fetch'
  env:
    GITHUB_TOKEN: ${{ github.token }}
    <<key>>
- uses: <<pin actions/upload-artifact>>
  if: ${{ !cancelled() && github.event_name == 'pull_request' }}
  continue-on-error: true
  with:
    name: harness-findings-${{ github.event.pull_request.number }}
    path: ${{ runner.temp }}/harness-findings.json
    overwrite: true
