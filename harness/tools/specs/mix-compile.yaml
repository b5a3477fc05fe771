role: lint
name: mix compile
programs: [mix]
rule: The Elixir code compiles without warnings.
subcommands: [compile]
checks_only_with: --warnings-as-errors
files: ["*.ex"]
files_unknown_with: [always]
