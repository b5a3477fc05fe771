role: security
programs: [tfsec]
files: ["*.tf"]
passes_on: --args
checks_nothing_with: -v
exits_zero_with: [--soft-fail, -s]
files_unknown_with: [always]
suppressions: {"tfsec:ignore": "tfsec:ignore"}
hooks:
  terraform_tfsec tfsec: {files: '\.tf(vars)?$'}
actions:
  # Any value of soft_fail counts.
  aquasecurity/tfsec-action: tfsec {--soft-fail soft-fail} {additional-args}
  aquasecurity/tfsec-sarif-action: tfsec --soft-fail
