- name: Install harness
  uses: <<source>>
  with:
    command: --version
