role: format
name: CSharpier
programs: [csharpier, dotnet-csharpier, dotnet]
command: dotnet csharpier check .
subcommands: [csharpier, dotnet-csharpier, dotnet csharpier, csharpier check, csharpier format]
files: ["*.cs"]
needs_files: true
takes_value: --config-path --log-level --loglevel
configs: [.csharpierrc, .csharpierrc.json, .csharpierrc.yaml]
rewrites: [without check without --check]
exits_zero_with: [--unformatted-as-warnings]
ignore_files: [.csharpierignore]
suppressions: {csharpier-ignore: csharpier-ignore}
