role: lint
programs: [hadolint]
command: hadolint Dockerfile
rule: The Dockerfiles pass hadolint.
files: ["{Docker,Container}file{,[._-]*}", "*.[Dd]ockerfile", "!*.{dockerignore,md,j2}"]
needs_files: true
configs: [.hadolint.yaml, .hadolint.yml]
config_flags: [-c, --config]
takes_value: -o --output --file-path-in-report --error --warning --info --style --trusted-registry
  --require-label
checks_nothing_with: [-v]
exits_zero_with: [--no-fail, no-fail, $HADOLINT_NOFAIL, -f=codeclimate|codacy,
  --format=codeclimate|codacy, format=codeclimate|codacy, $HADOLINT_FORMAT=codeclimate|codacy]
# Under these thresholds, whether a finding fails depends on its rule, or on the version.
unknown_with: [-t=error|warning|ignore|none, --failure-threshold=error|warning|ignore|none,
  failure-threshold=error|warning|ignore|none,
  $HADOLINT_FAILURE_THRESHOLD=error|warning|ignore|none]
rule_off: ["--ignore={rule}", "ignored={rule}", "$HADOLINT_IGNORE={rule}"]
quiet: true
suppressions: {hadolint ignore: '#\s*hadolint\s+(?:global\s+)?ignore'}
hooks:
  hadolint hadolint-docker: {types: [dockerfile]}
actions:
  hadolint/hadolint-action: hadolint {--config config} {--no-fail if no-fail} {--format format}
    {-t failure-threshold} {--ignore ignore} {**/ if recursive}{dockerfile=Dockerfile}
  docker://hadolint/hadolint: ""
