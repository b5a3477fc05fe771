role: lint
programs: [knip, knip-bun]
rule: Knip finds no unused files, exports or dependencies.
checks_nothing_with: -V --trace --watch
configs: [knip.json, knip.jsonc, .knip.json, .knip.jsonc, knip.ts, knip.js, knip.config.ts,
  knip.config.js, package.json#knip]
takes_value: --max-issues
exits_zero_with: [--no-exit-code]
rewrites: [--fix]
at_most: {issues allowed: --max-issues 0}
files_unknown_with: [always]
