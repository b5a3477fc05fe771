role: security
programs: [bundler-audit, bundle-audit, bundle]
command: bundle-audit check --update
rule: No gem in Gemfile.lock has a known vulnerability.
subcommands: [bundler-audit, bundle-audit, bundler-audit check, bundle-audit check, bundle audit]
checks_nothing_with: update download version stats
files_unknown_with: [always]
