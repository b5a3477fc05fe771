name: Self-improving harness
description: Stop a pull request that breaks a constraint, or that gets green by turning a check off.
branding:
  icon: shield
  color: green

inputs:
  command:
    description: >-
      A harness command with its options, such as "badges --publish".
      Left out, it is "pr --publish --fetch", which guards the pull request.
    default: ""
  token:
    description: The token for GitHub's API, for pushes, and for reading shared workflows.
    default: ${{ github.token }}

runs:
  using: composite
  steps:
    - id: python
      uses: actions/setup-python@5fda3b95a4ea91299a34e894583c3862153e4b97 # v7.0.0
      with:
        python-version: "3.13"
        update-environment: false

    # -I, here and below, keeps the repository's own Python files off the import path.
    - name: Install harness
      shell: bash
      env:
        PYTHON: ${{ steps.python.outputs.python-path }}
        PYTHONPATH: ""
      run: |
        # A job that uses this action several times installs it once.
        from="$RUNNER_TEMP/harness/installed-from"
        if [[ -f $from && $(< "$from") == "$GITHUB_ACTION_PATH" ]]; then exit 0; fi
        "$PYTHON" -I -m venv --without-pip "$RUNNER_TEMP/harness"
        "$PYTHON" -I -m pip --python "$RUNNER_TEMP/harness" install --quiet "$GITHUB_ACTION_PATH"
        mkdir -p "$RUNNER_TEMP/harness-cache/verdicts"
        echo "$GITHUB_ACTION_PATH" > "$from"

    # With these, a new push pays the model only for what it changed.
    - name: Restore the agent's verdicts
      if: inputs.command == '' && env.ANTHROPIC_API_KEY != ''
      uses: actions/cache/restore@55cc8345863c7cc4c66a329aec7e433d2d1c52a9 # v6.1.0
      with:
        path: ${{ runner.temp }}/harness-cache/verdicts
        key: harness-verdicts-${{ github.run_id }}-${{ github.run_attempt }}
        restore-keys: harness-verdicts-

    - name: Guard the pull request
      if: inputs.command == ''
      shell: bash
      env:
        HARNESS_CACHE_DIR: ${{ runner.temp }}/harness-cache
        GITHUB_TOKEN: ${{ inputs.token }}
      run: |
        "$RUNNER_TEMP/harness/bin/python" -I -m harness pr --publish --fetch

    - name: Run harness
      if: inputs.command != ''
      shell: bash
      env:
        GITHUB_TOKEN: ${{ inputs.token }}
        COMMAND: ${{ inputs.command }}
      run: |
        read -ra words <<< "${COMMAND//$'\n'/ }"
        "$RUNNER_TEMP/harness/bin/python" -I -m harness "${words[@]}"

    - name: Save the agent's verdicts
      if: ${{ !cancelled() && inputs.command == '' && env.ANTHROPIC_API_KEY != '' }}
      uses: actions/cache/save@55cc8345863c7cc4c66a329aec7e433d2d1c52a9 # v6.1.0
      with:
        path: ${{ runner.temp }}/harness-cache/verdicts
        key: harness-verdicts-${{ github.run_id }}-${{ github.run_attempt }}

    - name: Keep the findings
      if: ${{ !cancelled() && github.event_name == 'pull_request' }}
      continue-on-error: true # an upload never changes the verdict
      uses: actions/upload-artifact@043fb46d1a93c77aae656e7c1c64a875d1fc6a0a # v7.0.1
      with:
        name: harness-findings-${{ github.event.pull_request.number }}
        path: ${{ runner.temp }}/harness-findings.json
        if-no-files-found: ignore
        overwrite: true
