also_silenced_by: ['harness:\s*allow']
hooks:
  harness-check: {entry: harness check, pass_filenames: false, always_run: true}
  harness-audit: {entry: harness audit, pass_filenames: false, always_run: true}
