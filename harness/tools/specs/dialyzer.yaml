role: types
name: Dialyzer
programs: [mix, rebar3, dialyzer]
command: mix dialyzer
rule: The code passes Dialyzer.
subcommands: [mix dialyzer, rebar3 dialyzer, dialyzer]
files: ["*.{ex,erl}"]
checks_nothing_with: --plt --build_plt --check_plt --add_to_plt --plt_info
configs: [mix.exs#dialyzer]
exits_zero_with: [--ignore-exit-status, ignore_exit_status]
status: 2
files_unknown_with: [always]
suppressions: {dialyzer nowarn: '@dialyzer\b'}
baselines: [.dialyzer_ignore.exs, dialyzer.ignore-warnings]
