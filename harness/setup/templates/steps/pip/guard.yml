# With these, a new push pays the model only for what it changed.
- name: Restore the agent's verdicts
  id: harness-verdicts
  if: env.HAS_KEY == 'true'
  env:
    HAS_KEY: ${{ secrets.ANTHROPIC_API_KEY != '' }}
  uses: actions/cache/restore@55cc8345863c7cc4c66a329aec7e433d2d1c52a9 # v6.1.0
  with:
    path: ${{ runner.temp }}/harness-cache/verdicts
    key: harness-verdicts-${{ github.run_id }}-${{ github.run_attempt }}
    restore-keys: harness-verdicts-
<<run pr --publish --fetch>>
- name: Save the agent's verdicts
  if: ${{ !cancelled() && steps.harness-verdicts.outcome == 'success' }}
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
