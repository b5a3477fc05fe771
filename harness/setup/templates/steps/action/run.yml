- name: Run harness <<argument>>
  uses: <<source>>
  with:
    command: <<argument>>
  env:
    <<key>>
