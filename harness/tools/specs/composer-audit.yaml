role: security
name: composer audit
programs: [composer]
rule: No Composer dependency has a known vulnerability.
subcommands: [audit]
files_unknown_with: [always]
