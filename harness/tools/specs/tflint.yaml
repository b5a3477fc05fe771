role: lint
name: TFLint
programs: [tflint]
command: tflint --recursive
rule: The Terraform code passes TFLint.
files: ["*.tf"]
takes_value: -f --format --only --enable-rule --var --var-file --filter --call-module-type
passes_on: --args
folder_flags: --chdir
checks_nothing_with: -v --init --langserver
configs: [.tflint.hcl]
exits_zero_with: [--force, force]
unknown_with: [--fix, --minimum-failure-severity=error]
rule_off: ["--disable-rule={rule}"]
status: 2
recursive_with: [--recursive]
files_unknown_with: [--filter]
suppressions: {tflint-ignore: tflint-ignore}
hooks:
  terraform_tflint tflint: {files: '\.(tf|tofu|tfvars)$'}
actions:
  reviewdog/action-tflint: cd {working-directory} && tflint {flags}
