name: Stand-in for actions/cache/save
description: Keeps a folder for this ref's next run.
inputs:
  path: {description: One folder.}
  key: {description: Ignored.}
runs:
  using: composite
  steps:
    - shell: bash
      env:
        FOLDER: ${{ inputs.path }}
      run: |
        mkdir -p "$RIG_CACHE/$GITHUB_REF"
        cp -R "$FOLDER/." "$RIG_CACHE/$GITHUB_REF"
