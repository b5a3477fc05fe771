- uses: <<pin actions/create-github-app-token>>
  id: app
  if: ${{ !cancelled() && vars.HARNESS_APP_CLIENT_ID != '' }} # optional
  with:
    client-id: ${{ vars.HARNESS_APP_CLIENT_ID }}
    private-key: ${{ secrets.HARNESS_APP_PRIVATE_KEY }}
    permission-actions: read
    permission-contents: write
    permission-issues: write
    permission-pull-requests: write
- run: '"$RUNNER_TEMP/harness/bin/python" -I -m harness bot <<argument>><<options>>'
  if: ${{ !cancelled() }}
  env:
    GITHUB_TOKEN: ${{ steps.app.outputs.token || github.token }}
    <<key>>
