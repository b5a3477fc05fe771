# Edit this step to install whatever your `command` constraints run.
- name: Install this repository's tools
  run: |
    <<commands>>
