- name: Guard the pull request
  uses: <<source>>
  env:
    <<key>>
