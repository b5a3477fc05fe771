rule: Only `harness.github` imports PyGithub.
why: It takes a second to import, and its traps are handled in one place.
enforcement: deterministic
paths: [harness/, "!harness/github/**"]
check: {imports: {from: harness, forbid: [github]}}
