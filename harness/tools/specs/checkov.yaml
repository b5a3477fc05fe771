role: security
name: Checkov
programs: [checkov]
command: checkov -d .
takes_value: -d --directory -f --file --soft-fail-on --hard-fail-on
passes_on: --args
checks_nothing_with: -v -l --list --show-config --create-config --create-baseline
configs: [.checkov.yaml, .checkov.yml]
config_flags: --config-file
exits_zero_with: [--soft-fail without --hard-fail-on, -s without --hard-fail-on,
  soft-fail without --hard-fail-on without hard-fail-on]
unknown_with: [--soft-fail-on, --hard-fail-on, soft-fail-on, hard-fail-on]
rule_off: ["--skip-check={rule}", "skip-check={rule}"]
files_unknown_with: [always]
also_silenced_by: ["checkov:skip"]
hooks:
  checkov terraform_checkov: {entry: checkov -d ., files: '\.tf$', pass_filenames: false}
actions:
  bridgecrewio/checkov-action: checkov {--soft-fail if soft-fail} {--soft-fail-on soft-fail-on}
    {--hard-fail-on hard-fail-on} {--config-file config-file} {--skip-check skip-check}
baselines: [.checkov.baseline]
