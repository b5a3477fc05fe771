role: lint
programs: [commitlint]
command: commitlint --last
rule: Commit messages pass commitlint.
checks_nothing_with: -v --print-config
configs: [.commitlintrc, .commitlintrc.json, .commitlintrc.yaml, .commitlintrc.yml,
  .commitlintrc.js, .commitlintrc.cjs, commitlint.config.js, commitlint.config.cjs,
  commitlint.config.mjs, commitlint.config.ts, package.json#commitlint]
exits_zero_with: [--failOnErrors=false]
warnings_fail_with: [--strict]
stricter_with: {warnings fail: --strict}
files_unknown_with: [always]
hooks:
  commitlint: {entry: commitlint --edit, stages: [commit-msg]}
actions:
  wagoid/commitlint-github-action: commitlint {--failOnErrors each failOnErrors}
    {--strict if failOnWarnings}
