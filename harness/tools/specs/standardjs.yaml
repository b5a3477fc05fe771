role: lint
name: standard
programs: [standard, semistandard, ts-standard]
rule: The code follows JavaScript Standard Style.
files: ["*.{js,jsx,mjs,cjs}", "!*.min.js", "!.*", "!/coverage/", "!/vendor/"]
also: [.ts, .tsx]
takes_value: --global --plugin --env --parser --ext -p --project
configs: [package.json#standard, package.json#semistandard, package.json#ts-standard]
rewrites: [--fix]
quiet: true
excludes: [ignore, --ignore]
file_off: ['\A\s*/\*\s*eslint-disable\s*\*/(?![\s\S]*eslint-enable)']
hooks:
  standard: {repo: standard/standard, entry: standard --fix, files: '\.[cm]?jsx?$'}
