name: Stand-in for actions/cache/restore
description: Gives back the folder that was saved last for this ref.
inputs:
  path: {description: One folder.}
  key: {description: Ignored.}
  restore-keys: {description: Ignored.}
runs:
  using: composite
  steps:
    - shell: bash
      env:
        FOLDER: ${{ inputs.path }}
      run: |
        mkdir -p "$RIG_CACHE/$GITHUB_REF" "$FOLDER"
        cp -R "$RIG_CACHE/$GITHUB_REF/." "$FOLDER"
