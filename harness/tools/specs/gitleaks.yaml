role: security
programs: [gitleaks]
model: gitleaks
configs: [.gitleaks.toml]
takes_value: -c --config -s --source --exit-code -f --report-format -r --report-path -b
  --baseline-path -l --log-level --log-opts -i --gitleaks-ignore-path --enable-rule
  --max-target-megabytes --max-decode-depth --platform
rule: No secret that gitleaks can find is committed.
subcommands: [git, dir, directory, detect, protect]
exits_zero_with: [--exit-code=0]
hooks:
  gitleaks gitleaks-docker gitleaks-system:
    {entry: gitleaks git --pre-commit --redact --staged --verbose, pass_filenames: false}
actions:
  gitleaks/gitleaks-action zricethezav/gitleaks-action: gitleaks detect --exit-code=2
  reviewdog/action-gitleaks: gitleaks dir {gitleaks-flags}
  docker://gitleaks/gitleaks docker://zricethezav/gitleaks: gitleaks
baselines: [.gitleaksignore]
