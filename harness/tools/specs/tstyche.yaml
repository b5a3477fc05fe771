role: types
programs: [tstyche]
rule: The type tests pass under TSTyche.
files: ["*.{ts,tsx,mts,cts}"]
checks_nothing_with: --list --listFiles --showConfig --fetch --install --prune --update --watch
configs: [tstyche.json, tstyche.config.json]
unknown_with: [--only]
files_unknown_with: [always]
