name: Stand-in for actions/setup-python
description: Offers the tests' own Python, behind a script that makes installing cheap.
inputs:
  python-version: {description: Ignored.}
  python-version-file: {description: Ignored.}
  update-environment: {description: Whether later steps find it and its library., default: "true"}
outputs:
  python-path:
    description: The script.
    value: ${{ steps.offer.outputs.path }}
runs:
  using: composite
  steps:
    - id: offer
      shell: bash
      env:
        UPDATE: ${{ inputs.update-environment }}
      run: |
        home=$RUNNER_TEMP/python
        mkdir -p "$home/bin" "$home/lib"
        touch "$home/lib/libpython"
        install -m 755 "$GITHUB_ACTION_PATH/python" "$home/bin/python"
        echo "path=$home/bin/python" >> "$GITHUB_OUTPUT"
        if [[ $UPDATE == true ]]; then
          echo "$home/bin" >> "$GITHUB_PATH"
          echo "LD_LIBRARY_PATH=$home/lib" >> "$GITHUB_ENV"
        fi
