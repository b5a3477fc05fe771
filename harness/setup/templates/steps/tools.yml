# Edit this step to install whatever your `command` constraints run, and your linters.
- name: Install this repository's tools
  run: |
    <<commands>>
