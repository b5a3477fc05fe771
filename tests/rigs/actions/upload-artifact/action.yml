name: Stand-in for actions/upload-artifact
description: Leaves files where the rig hands it to the fake GitHub.
inputs:
  name: {description: The artifact's name.}
  path: {description: One file, or a flat folder.}
  if-no-files-found: {description: Always taken as ignore.}
  overwrite: {description: Always taken as true.}
runs:
  using: composite
  steps:
    - shell: bash
      env:
        NAME: ${{ inputs.name }}
        FILE: ${{ inputs.path }}
      run: |
        if [[ -e $FILE ]]; then
          mkdir -p "$RIG_ARTIFACTS/$NAME"
          find "$FILE" -type f -exec cp {} "$RIG_ARTIFACTS/$NAME/" ';'
        fi
