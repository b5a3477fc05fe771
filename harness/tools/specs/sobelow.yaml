role: security
name: Sobelow
programs: [mix]
command: mix sobelow --exit
subcommands: [sobelow]
files: ["*.{ex,exs}"]
checks_nothing_with: -d --details --all-details --save-config --mark-skip-all --clear-skip
configs: [.sobelow-conf]
fails_only_with: [--exit, --config and exit]
files_unknown_with: [always]
suppressions: {sobelow_skip: sobelow_skip}
baselines: [.sobelow-skips]
