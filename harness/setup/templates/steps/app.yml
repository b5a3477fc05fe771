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
