role: security
programs: [detect-secrets-hook]
command: git ls-files -z | xargs -0 detect-secrets-hook
rule: detect-secrets finds no new secret.
needs_files: true
takes_value: --baseline --exclude-lines --exclude-secrets --disable-plugin
# A baseline holds filters of its own.
files_unknown_with: [--baseline]
excludes_regex: [--exclude-files]
baselines: [.secrets.baseline]
also_silenced_by: ["pragma: allowlist (?:nextline )?secret"]
hooks:
  detect-secrets: {}
