name: Stand-in for actions/download-artifact
description: Copies what this run has uploaded.
inputs:
  name: {description: One artifact.}
  pattern: {description: Several artifacts.}
  merge-multiple: {description: Always taken as true.}
  path: {description: A folder.}
runs:
  using: composite
  steps:
    - shell: bash
      env:
        WANTED: ${{ inputs.name || inputs.pattern }}
        FOLDER: ${{ inputs.path }}
      run: |
        mkdir -p "$FOLDER"
        cp "$RIG_ARTIFACTS"/$WANTED/* "$FOLDER/"
