role: security
programs: [codeql]
name: CodeQL
subcommands: [database analyze]
exits_zero_with: [always]
advice: {always: Require code scanning results in a branch ruleset.}
actions:
  github/codeql-action/analyze: codeql database analyze
  github/codeql-action/autobuild github/codeql-action/init github/codeql-action/upload-sarif: ""
