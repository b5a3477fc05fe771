role: lint
programs: [pmd]
subcommands: [check]
command: mvn pmd:check
rule: The Java code passes PMD.
files: ["*.java"]
status: 4
takes_value: -R --rulesets -f --format -r --report-file --cache --aux-classpath -t --threads
exits_zero_with: [--no-fail-on-violation]
suppressions: {NOPMD: '//\s*NOPMD|@SuppressWarnings\(\W*PMD'}
plugins:
  - maven: maven-pmd-plugin
    tasks: check aggregate-pmd-check
    under: verify
    skipped_with: skip
    exits_zero_with: failOnViolation=false
    unknown_with: maxAllowedViolations=[1-9]*
    sources: src/main/** includeTests:src/test/**
    includes: includes
    excludes: excludes
  - gradle: pmd
    tasks: pmdMain:src/main pmdTest:src/test
    under: check
    blocks: pmd Pmd PmdExtension
    skipped_with: enabled=false
    exits_zero_with: ignoreFailures
    unknown_with: onlyIf=* maxFailures=[1-9]*
    sources: src/**
    includes: include includes
    excludes: exclude excludes
