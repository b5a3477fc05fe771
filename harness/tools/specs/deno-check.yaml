role: types
name: deno check
programs: [deno]
rule: The code passes `deno check`.
subcommands: [check]
files: ["*.{ts,tsx,mts,cts}"]
files_unknown_with: [always]
