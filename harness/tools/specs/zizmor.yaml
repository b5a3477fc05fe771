role: security
programs: [zizmor]
command: zizmor .
takes_value: --persona --min-severity --min-confidence --gh-token --gh-hostname --color
  --collect --cache-dir
rule: The workflows pass zizmor.
files: ["**/.github/workflows/*.{yml,yaml}", "{action,dependabot}.{yml,yaml}"]
configs: [.github/zizmor.yml, .github/zizmor.yaml, zizmor.yml, zizmor.yaml]
config_flags: [-c, --config]
no_config_with: [--no-config]
checks_nothing_with: [-V]
exits_zero_with: [--no-exit-codes, --format=sarif]
advice: {--format=sarif: "Use another format; in the action, set `advanced-security: false`."}
rule_off: ["rules.{rule}.disable", "rules.{rule}.ignore={file}"]
status: 14
hooks:
  zizmor: {types: [yaml], files: '(\.github/(workflows/.*|dependabot.ya?ml))|(action\.ya?ml)$'}
actions:
  zizmorcore/zizmor-action: zizmor {--format=sarif if advanced-security=true} {--persona persona}
    {--min-severity min-severity} {--min-confidence min-confidence} {--config config} {inputs=.}
  docker://zizmorcore/zizmor: zizmor
