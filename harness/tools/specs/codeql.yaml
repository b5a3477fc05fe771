role: security
programs: [codeql]
model: codeql
actions:
  github/codeql-action/analyze: codeql database analyze
  github/codeql-action/autobuild github/codeql-action/init github/codeql-action/upload-sarif: ""
