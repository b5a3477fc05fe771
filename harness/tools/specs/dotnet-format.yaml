role: format
name: dotnet format
programs: [dotnet]
command: dotnet format --verify-no-changes
rule: Files are formatted as `dotnet format` writes them.
subcommands: [format]
files: ["*.{cs,vb}"]
rewrites: [without --verify-no-changes without --check]
status: 2
files_unknown_with: [always]
suppressions: {pragma warning disable: '#pragma warning disable'}
