role: lint
name: Credo
programs: [mix]
command: mix credo --strict
rule: The code passes Credo.
subcommands: [credo]
files: ["*.{ex,exs}"]
checks_nothing_with: -v explain categories info version help gen.config gen.check
configs: [.credo.exs, config/.credo.exs]
exits_zero_with: [--mute-exit-status]
warnings_fail_with: [--strict, -A, --all-priorities, strict]
stricter_with: {strict mode: --strict strict}
files_unknown_with: [always]
suppressions: {"credo:disable": "credo:disable"}
