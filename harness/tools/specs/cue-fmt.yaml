role: format
name: cue fmt
programs: [cue]
command: cue fmt --check ./...
rule: Files are formatted as `cue fmt` writes them.
subcommands: [fmt]
files: ["*.cue"]
rewrites: [without --check without --diff without -d]
fails_only_with: [--check]
quiet: true
files_unknown_with: [always]
