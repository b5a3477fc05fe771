role: security
name: the audit of packages
aliases: [pnpm-audit, yarn-audit, bun-audit]
programs: [npm, pnpm, yarn, bun]
rule: No npm dependency has a known vulnerability.
subcommands: [audit, yarn npm audit]
takes_value: --prefix -C --dir --cwd -w --workspace --filter
checks_nothing_with: fix signatures --fix
exits_zero_with: [--audit-level=none]
files_unknown_with: [always]
