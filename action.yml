name: Self-improving harness
description: Stop a pull request that breaks a constraint, or that gets green by turning a check off.
branding:
  icon: shield
  color: green

inputs:
  command:
    description: >-
      A harness command with its options, such as "bot weekly".
      Left out, it is "pr --publish --fetch", which guards the pull request.
    default: ""
  token:
    description: The token for GitHub's API, for pushes, and for reading shared workflows.
    default: ${{ github.token }}
  app-client-id:
    description: The client ID of a GitHub App. If it is given, the App's token replaces `token`.
    default: ""
  app-private-key:
    description: That App's private key.
    default: ""
  app-workflows:
    description: Set it to "write" to let that App propose repairs to workflow files.
    default: ""

runs:
  using: composite
  steps:
    - id: python
      uses: actions/setup-python@5fda3b95a4ea91299a34e894583c3862153e4b97 # v7.0.0
      with:
        python-version: "3.13"
        update-environment: false

    - name: Install harness
      id: install
      shell: bash
      env:
        PYTHON: ${{ steps.python.outputs.python-path }}
        COMMAND: ${{ inputs.command }}
      run: bash "$GITHUB_ACTION_PATH/action/install.sh"

    - name: Get the App's token
      id: app
      if: inputs.app-client-id != ''
      uses: actions/create-github-app-token@bcd2ba49218906704ab6c1aa796996da409d3eb1 # v3.2.0
      with:
        client-id: ${{ inputs.app-client-id }}
        private-key: ${{ inputs.app-private-key }}
        permission-actions: read
        permission-contents: write
        permission-issues: write
        permission-pull-requests: write
        permission-workflows: ${{ inputs.app-workflows }}

    # With these, a new push pays the model only for what it changed.
    - name: Restore the agent's verdicts
      if: inputs.command == '' && steps.install.outputs.has-key == 'true'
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
        GITHUB_TOKEN: ${{ steps.app.outputs.token || inputs.token }}
      run: |
        "$RUNNER_TEMP/harness/bin/harness" pr --publish --fetch

    # It runs with the plain token if the App's cannot be had.
    - name: Run harness
      if: ${{ !cancelled() && inputs.command != '' && steps.install.outcome == 'success' }}
      shell: bash
      env:
        GITHUB_TOKEN: ${{ steps.app.outputs.token || inputs.token }}
        COMMAND: ${{ inputs.command }}
      run: |
        read -ra words <<< "${COMMAND//$'\n'/ }"
        "$RUNNER_TEMP/harness/bin/harness" "${words[@]}"

    - name: Save the agent's verdicts
      if: ${{ !cancelled() && inputs.command == '' && steps.install.outputs.has-key == 'true' }}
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
