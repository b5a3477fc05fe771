name: Stand-in for actions/setup-python
description: Offers the tests' own Python, behind a script that makes installing cheap.
inputs:
  python-version: {description: Ignored.}
  update-environment: {description: Ignored.}
outputs:
  python-path:
    description: The script.
    value: ${{ steps.offer.outputs.path }}
runs:
  using: composite
  steps:
    - id: offer
      shell: bash
      run: |
        install -m 755 "$GITHUB_ACTION_PATH/python" "$RUNNER_TEMP/python"
        echo "path=$RUNNER_TEMP/python" >> "$GITHUB_OUTPUT"
