role: types
name: Psalm
programs: [psalm]
rule: The code passes Psalm.
files: ["*.php"]
takes_value: --threads --output-format --report --php-version --error-level
checks_nothing_with: -v -i --init --alter --set-baseline --clear-cache --clear-global-cache
  --language-server
configs: [psalm.xml, psalm.xml.dist, psalm.dist.xml]
config_flags: -c --config
# In GitHub Actions, a taint analysis that writes a report exits 0. Psalm 7 runs one unasked.
exits_zero_with: [--taint-analysis and --report]
unknown_with: [--report, --update-baseline]
status: 2
includes: [projectFiles.*.directory.*.name, projectFiles.*.file.*.name]
excludes: [projectFiles.*.ignoreFiles.*.*.*.name]
at_most: {error level: --error-level errorLevel}
suppressions: {psalm-suppress: "@psalm-suppress"}
baselines: ["psalm*baseline*.xml"]
