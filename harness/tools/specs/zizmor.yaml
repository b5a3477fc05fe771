role: security
programs: [zizmor]
model: zizmor
command: zizmor .
files: ["*.{yml,yaml}"]
configs: [zizmor.yml, .github/zizmor.yml]
takes_value: --format --persona --min-severity --min-confidence -c --config --gh-token --gh-hostname
  --color --collect --cache-dir
rule: The workflows pass zizmor.
hooks:
  zizmor: {types: [yaml], files: '(\.github/(workflows/.*|dependabot.ya?ml))|(action\.ya?ml)$'}
actions:
  zizmorcore/zizmor-action: zizmor {--format=sarif if advanced-security=true} {--persona persona}
    {--min-severity min-severity} {--min-confidence min-confidence} {--config config} {inputs=.}
  docker://zizmorcore/zizmor: zizmor
