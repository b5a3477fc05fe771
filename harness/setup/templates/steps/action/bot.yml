- name: Run harness <<argument>>
  if: ${{ !cancelled() }}
  uses: <<source>>
  with:
    command: <<argument>>
    token: ${{ steps.app.outputs.token || github.token }}
  env:
    <<key>>
