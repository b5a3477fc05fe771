role: types
programs: [tsd]
rule: The type tests pass under tsd.
files: ["*.{ts,tsx,mts,cts}"]
files_unknown_with: [always]
