- uses: <<source>>
  if: ${{ !cancelled() }}
  with:
    command: bot <<argument>><<options>>
    app-client-id: ${{ vars.HARNESS_APP_CLIENT_ID }} # optional
    app-private-key: ${{ secrets.HARNESS_APP_PRIVATE_KEY }}
  env:
    <<key>>
